#!/bin/sh
# portability.sh [MACHINE-COMPILER-LEVEL...]   verifies the vectors in those builds, or in all
# WITHOUT names files of vectors to leave out.
set -eu

# Emulating an -O0 build takes minutes, so that is done only on request.
all() {
    for machine in amd64 i386; do
        echo "$machine-gcc-O0 $machine-gcc-O3 $machine-clang-O0 $machine-clang-O3"
    done
    for machine in arm64 s390x sse2 pentium; do
        echo "$machine-gcc-O3 $machine-clang-O3"
    done
}

refuse() {
    echo "portability.sh: $*" >&2
    exit 2
}

# `expected` is a pattern for what the verifier says that it runs as.
choose_machine() {
    case $1 in
    amd64) architecture=amd64 runner='' expected='64-bit little-endian, *' ;;
    sse2) architecture=amd64 runner='qemu-x86_64 -cpu qemu64' expected='64-bit *kernel portable' ;;
    i386) architecture=i386 runner=/usr/i686-linux-gnu/lib/ld-linux.so.2 expected='32-bit *' ;;
    pentium) architecture=i386 runner='qemu-i386 -cpu pentium2' expected='32-bit *portable' ;;
    arm64) architecture=arm64 runner=qemu-aarch64 expected='64-bit little-endian, *portable' ;;
    s390x) architecture=s390x runner=qemu-s390x expected='64-bit big-endian, *' ;;
    *) return 1 ;;
    esac
    case $architecture in
    amd64) triplet='' ;;
    i386) triplet=i686-linux-gnu ;;
    arm64) triplet=aarch64-linux-gnu ;;
    s390x) triplet=s390x-linux-gnu ;;
    esac
}

choose() {
    case $1 in
    *-gcc-O[0-3s] | *-clang-O[0-3s]) ;;
    *) refuse "$1 is no name like s390x-gcc-O3 or amd64-clang-O0" ;;
    esac
    level=${1##*-} machine=${1%-*-*}
    compiler=${1%-*} && compiler=${compiler##*-}
    choose_machine "$machine" ||
        refuse "no machine $machine; there are amd64, sse2, i386, pentium, arm64 and s390x"
    folder=$BUILD/portability/$architecture-$compiler-$level
}

package_groups() {
    echo verifier
    [ "$compiler" = gcc ] || echo clang
    case $compiler-$triplet in
    gcc-?*) echo "$architecture" "gcc-$triplet" ;;
    clang-?*) echo "$architecture" "binutils-$triplet" ;;
    esac
    case $runner in qemu-*) echo qemu ;; esac
}

# It is told that the command's headers are there, since the verifier needs none of them.
make_verifier() {
    $MAKE --no-print-directory -s -o "$folder/gen/has-headers" "$folder/verifier" \
        BUILD="$folder" CFLAGS="-$level -Werror" "$@"
}

cross_build() {
    root=$BUILD/portability/$architecture
    if [ ! -e "$root/unpacked" ]; then
        sh tools/foreign.sh "$architecture" "$root" libsodium-dev libsodium23 libargon2-dev \
            libargon2-1 libutf8proc-dev libutf8proc2 libjansson-dev libjansson4 libcadical-dev
        touch "$root/unpacked"
    fi
    libraries=$(echo "$root"/usr/lib/*-linux-gnu)
    cc=$triplet-gcc
    [ "$compiler" = gcc ] || cc="clang --target=$triplet"
    make_verifier CC="$cc" CPPFLAGS="-isystem $root/usr/include" \
        LDFLAGS="-L$libraries -Wl,--disable-new-dtags,-rpath,$libraries:/usr/$triplet/lib"
}

verify() {
    # shellcheck disable=SC2086 # the runner is a list of words
    QEMU_LD_PREFIX=${triplet:+/usr/$triplet} $runner "$folder/verifier" "$@"
}

notices_a_change() {
    sed 's/"seed": "./"seed": "x/' vectors/stream.json >"$folder/changed.json"
    ! complaint=$(verify "$folder/changed.json" 2>&1) && echo "$complaint" | grep -q 'seed differs'
}

# Prints how it went. The vectors are counted apart from the verifier, so that it can skip none.
judge() {
    set --
    for file in vectors/*.json; do
        case " schema $WITHOUT " in
        *" $(basename "$file" .json) "*) ;;
        *) set -- "$@" "$file" ;;
        esac
    done
    whole="$(cat "$@" | grep -c '"tcId"') vectors in $# files"
    said=$(verify "$@") || { echo "FAILED" && return 1; }
    # shellcheck disable=SC2254 # it is a pattern
    case $said in
    "$whole, "$expected) ;;
    *) echo "FAILED: $said, but expected $whole, $expected" && return 1 ;;
    esac
    notices_a_change || { echo "FAILED to notice a changed vector" && return 1; }
    echo "ok: $said"
}

[ "$(dpkg --print-architecture 2>/dev/null)" = amd64 ] || refuse "this needs Debian on x86-64"
# shellcheck disable=SC2046 # a list of words
[ $# -gt 0 ] || set -- $(all)
groups=$(for name; do choose "$name" && package_groups; done)
# shellcheck disable=SC2086 # likewise
sh tools/packages.sh install $groups

failed=0
for name; do
    choose "$name"
    if [ -n "$triplet" ]; then cross_build; else make_verifier CC="$compiler"; fi
    verdict=$(judge) || failed=$((failed + 1))
    printf '%-17s %s\n' "$name" "$verdict"
done
echo "$(($# - failed)) passed, $failed failed"
[ "$failed" = 0 ]
