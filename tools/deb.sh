#!/bin/sh
# Builds with Debian's flags, in $BUILD/deb, and makes three packages in $BUILD. It needs no root.
# The Makefile sets MAKE, BUILD, VERSION, ABI and SOURCE_DATE_EPOCH in the environment.
set -eu
umask 022

checkout=$PWD
mkdir -p "$BUILD"
output=$(cd "$BUILD" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

runtime=libpassdoku$ABI
libdir=usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)
docdir=usr/share/doc

# Takes a package, and the paths that it takes over from the command's.
move_to() {
    package=$1
    shift
    for path; do
        mkdir -p "$package/$(dirname "${path#passdoku/}")"
        mv "$path" "$package/${path#passdoku/}"
    done
}

the_one_entry() {
    cat <<END
passdoku ($VERSION) unstable; urgency=medium

  * Release $VERSION.

 -- $(sed -n 's/^Maintainer: //p' control)  $(date -Ru -d "@$SOURCE_DATE_EPOCH")
END
}

# Takes a package, and those whose static libraries are linked into it.
holds_copies() {
    package=$1
    shift
    for other; do
        install -D -m 644 "/$docdir/$other/copyright" "$package/$docdir/$package/copyright.$other"
    done
    echo "static:Sources=$(dpkg-query -W -f "\${source:Package} (= \${source:Version}), " "$@")" \
        >"$package.substvars"
}

# Takes a package, and the folder of any programs or shared libraries in it.
pack() {
    mkdir -p "$1/DEBIAN" "$1/$docdir/$1"
    cat "$checkout/packaging/copyright" "$checkout/LICENSE" >"$1/$docdir/$1/copyright"
    gzip -9n <changelog >"$1/$docdir/$1/changelog.gz"
    (cd "$1" && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)
    (
        cd ..
        [ -z "${2-}" ] || dpkg-shlibdeps -T"debian/$1.substvars" "debian/$1/$2"/*
        dpkg-gencontrol -p"$1" -P"debian/$1" -T"debian/$1.substvars"
    )
    dpkg-deb --root-owner-group --build "$1" "$output"
}

# Without debug information, which would only be stripped.
flags() {
    DEB_BUILD_MAINT_OPTIONS=hardening=+all DEB_CFLAGS_MAINT_STRIP=-g dpkg-buildflags --get "$1"
}

$MAKE -s all BUILD="$BUILD/deb" CFLAGS="$(flags CFLAGS)" CPPFLAGS="$(flags CPPFLAGS)" \
    LDFLAGS="$(flags LDFLAGS)"
# Without MAKEFLAGS, which may hold the user's own folders.
MAKEFLAGS='' $MAKE -s install BUILD="$BUILD/deb" DESTDIR="$work/debian/passdoku" PREFIX=/usr \
    LIBDIR="/$libdir" ZSHDIR=/usr/share/zsh/vendor-completions
cd "$work/debian" # where dpkg's tools look
cp "$checkout/packaging/control" .
the_one_entry >changelog

strip --remove-section=.comment --strip-unneeded passdoku/usr/bin/passdoku \
    "passdoku/$libdir"/libpassdoku*.so."$VERSION"
strip --remove-section=.comment --strip-debug -D "passdoku/$libdir/libpassdoku.a"
move_to "$runtime" "passdoku/$libdir"/libpassdoku*.so.*
move_to libpassdoku-dev passdoku/usr/include passdoku/usr/lib

gzip -9n passdoku/usr/share/man/man1/passdoku.1
ln -sf copyright "passdoku/$docdir/passdoku/LICENSE" # the README links to it
holds_copies passdoku libcadical-dev libnauty2-dev
holds_copies "$runtime" libcadical-dev

mkdir "$runtime/DEBIAN"
printf "%s $ABI $runtime (>= $VERSION)\n" libpassdoku libpassdoku-extra >"$runtime/DEBIAN/shlibs"
echo 'activate-noawait ldconfig' >"$runtime/DEBIAN/triggers"

pack passdoku usr/bin
pack "$runtime" "$libdir"
pack libpassdoku-dev
