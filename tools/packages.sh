#!/bin/sh
# packages.sh install GROUP...   installs the missing Debian packages, or elsewhere lists them
# packages.sh check              says what to install if the build lacks a header
# packages.sh check-python       the same for the wheel; PYTHON and CADICAL_LICENCE must be set
set -eu

packages_of() {
    case $1 in
    core) echo gcc libc6-dev binutils libsodium-dev libargon2-dev libutf8proc-dev ;;
    build) echo "$(packages_of core)" libjansson-dev libcairo2-dev fonts-dejavu-core \
        libcadical-dev libexpat1-dev g++ libpango1.0-dev pkg-config libgmp-dev libnauty2-dev \
        libinih-dev ;;
    test) echo libcmocka-dev python3 python3-pytest python3-jsonschema python3-argon2 python3-nacl \
        python3-cryptography python3-mpmath python3-pil python3-pytest-xdist poppler-utils \
        librsvg2-bin fonts-noto-color-emoji zsh fish mandoc parallel sgt-puzzles ent qpdf \
        python3-dev python3-numpy ;;
    python) echo python3-dev python3-setuptools python3-wheel ;;
    spreadsheets) echo gnumeric libreoffice-calc ;;
    deb) echo dpkg-dev ;;
    release) echo git lintian python3-venv ;;
    web) echo clang lld wasi-libc libclang-rt-dev-wasm32 "$(command -v npm >/dev/null || echo npm)" ;;
    browser) echo chromium-headless-shell fonts-noto-color-emoji ;;
    corpus | fuzz) echo python3 ;;
    bench) echo python3 time qqwing sgt-puzzles ;;
    clang) echo clang libclang-rt-dev lld llvm ;;
    verifier) echo "$(packages_of core)" libjansson-dev libcadical-dev ;;
    i386 | arm64 | s390x) echo "libc6-dev-$1-cross libgcc-12-dev-$1-cross libstdc++6-$1-cross" ;;
    gcc-*-linux-gnu | binutils-*-linux-gnu) echo "$1" ;;
    qemu) echo qemu-user ;;
    lint) echo clang-format clang-tidy shellcheck black flake8 mypy ;;
    *) echo "packages.sh: no group $1" >&2 && exit 2 ;;
    esac
}

has_headers() {
    # shellcheck disable=SC2086 # both are lists of words
    printf '#include <%s.h>\n' "$@" | ${CC:-cc} ${CPPFLAGS:-} -E - >/dev/null 2>&1
}

check() {
    has_headers sodium argon2 utf8proc jansson cairo/cairo ccadical expat gmp ini &&
        pkg-config --exists pangocairo nauty && return
    cat >&2 <<END
passdoku needs a C compiler, pkg-config, libsodium, libargon2, utf8proc, jansson, expat, cairo,
pango, GMP, nauty, inih, and CaDiCaL with the C++ library.
On Debian, \`make demo\` installs them: $(packages_of build)
END
    exit 1
}

can_build_wheels() {
    $PYTHON -I - 2>/dev/null <<END
import os, setuptools, sysconfig
os.stat(sysconfig.get_path("include") + "/Python.h")
setuptools.Distribution().get_command_class("bdist_wheel")
END
}

check_python() {
    if ! (check 2>/dev/null) || ! can_build_wheels; then
        cat >&2 <<END
The Python package needs a C compiler and the libraries of docs/install.md. It is built with
$PYTHON, which needs its headers, setuptools and wheel; PYTHON=PATH names another.
On Debian, \`make python\` installs all this, or as root:
apt-get install --no-install-recommends $(packages_of build) $(packages_of python)
END
        exit 1
    fi
    [ -f "$CADICAL_LICENCE" ] && return
    echo "The wheel needs CaDiCaL's licence. Name its file with CADICAL_LICENCE=FILE." >&2
    exit 1
}

install() {
    wanted=$(for group; do packages_of "$group"; done)
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so nothing is installed. You need your system's equivalents of:"
        echo "$wanted"
        return
    fi

    set --
    for package in $(echo "$wanted" | tr ' ' '\n' | sort -u); do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            set -- "$@" "$package"
    done
    [ $# -gt 0 ] || return 0

    as_root=
    if [ "$(id -u)" != 0 ]; then
        as_root=sudo
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. As root, run: apt-get install $*" >&2
            exit 1
        fi
    fi
    echo "Installing missing Debian packages${as_root:+ with sudo}: $*"
    $as_root apt-get update -qq
    # Nothing of the user's may go: the cross compilers conflict with gcc-multilib.
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends --no-remove "$@" >/dev/null
}

action=$1
shift
case $action in
install) install "$@" ;;
check) check ;;
check-python) check_python ;;
*) echo "packages.sh: no action $action" >&2 && exit 2 ;;
esac
