#!/bin/sh
# install.sh put|remove PART...   installs or removes the `library` or the `program`, from one list
# The Makefile sets BUILD, VERSION, ABI, the folders and the rest in the environment.
set -eu

# Takes a mode, a file, and the path that it gets.
file() {
    case $action in
    put) folder_for "$3" && install -m "$1" "$2" "$DESTDIR$3" ;;
    remove) rm -f "$DESTDIR$3" ;;
    esac
}

# Takes a name in the same folder, and the path that leads to it.
link() {
    rm -f "$DESTDIR$2"
    [ "$action" = remove ] || ln -s "$1" "$DESTDIR$2"
}

# Not install -d, which would change the mode of a folder that exists.
folder_for() {
    (umask 022 && mkdir -p "$DESTDIR${1%/*}")
}

# pkg-config reads a value as a shell would, and can move what is under ${prefix}.
pc_path() {
    case $1 in
    "$PREFIX"/*) printf %s "\${prefix}${1#"$PREFIX"}" ;;
    *) printf %s "$1" ;;
    esac | sed "s/[ '\"#\\\\]/\\\\&/g"
}

# Written now, since the folders may have changed since the build.
pc_file() {
    cat <<END
prefix=$(pc_path "$PREFIX")
includedir=$(pc_path "$INCLUDEDIR")
libdir=$(pc_path "$LIBDIR")

Name: passdoku
Description: Sudokus from a passphrase, and an EXPERIMENTAL toy cipher
Version: $VERSION
Cflags: -I\${includedir}
Libs: -L\${libdir} -lpassdoku
Libs.private: $LIBS
END
}

library() {
    for header in include/passdoku.h include/passdoku/*.h; do
        file 644 "$header" "$INCLUDEDIR/${header#include/}"
    done
    file 644 "$BUILD/libpassdoku.a" "$LIBDIR/libpassdoku.a"
    for name in libpassdoku libpassdoku-extra; do
        file 644 "$BUILD/$name.so.$VERSION" "$LIBDIR/$name.so.$VERSION"
        link "$name.so.$VERSION" "$LIBDIR/$name.so.$ABI"
    done
    link "libpassdoku.so.$ABI" "$LIBDIR/libpassdoku-core.so"
    link "libpassdoku-extra.so.$ABI" "$LIBDIR/libpassdoku-extra.so"
    file 644 packaging/libpassdoku.so "$LIBDIR/libpassdoku.so"
    pc=$(mktemp)
    trap 'rm -f "$pc"' EXIT
    pc_file >"$pc"
    file 644 "$pc" "$PKGCONFIGDIR/passdoku.pc"
    for page in LICENSE SECURITY.md; do
        file 644 "$page" "$DOCDIR/$page"
    done
    if [ -z "$DESTDIR" ] && [ "$(id -u)" = 0 ]; then
        $LDCONFIG || echo "The loader's cache is not up to date; run ldconfig." >&2
    fi
}

program() {
    file 755 "$BUILD/passdoku" "$BINDIR/passdoku"
    file 644 "$BUILD/share/passdoku.man" "$MANDIR/man1/passdoku.1"
    file 644 "$BUILD/share/passdoku.bash" "$BASHDIR/passdoku"
    file 644 "$BUILD/share/passdoku.zsh" "$ZSHDIR/_passdoku"
    file 644 "$BUILD/share/passdoku.fish" "$FISHDIR/passdoku.fish"
    for page in README.md CHANGELOG.md docs/*.md docs/pictures/* examples/*; do
        file 644 "$page" "$DOCDIR/$page"
    done
}

for folder in "$PREFIX/" "$BINDIR" "$INCLUDEDIR" "$LIBDIR" "$PKGCONFIGDIR" "$MANDIR" "$DOCDIR" \
    "$BASHDIR" "$ZSHDIR" "$FISHDIR"; do
    case $folder in
    /*) ;;
    *) echo "PREFIX and the other folders must start with /, but one is: $folder" >&2 && exit 2 ;;
    esac
done

action=$1
shift
for part; do
    "$part"
done

# Other folders are shared with other programs.
if [ "$action" = remove ]; then
    rmdir "$DESTDIR$INCLUDEDIR/passdoku" 2>/dev/null || :
    for folder in docs/pictures docs examples ''; do
        rmdir "$DESTDIR$DOCDIR/$folder" 2>/dev/null || :
    done
fi
