#!/bin/sh
# foreign.sh ARCHITECTURE FOLDER PACKAGE...   unpacks Debian packages of another architecture
# apt keeps its state in FOLDER too, so dpkg and the system's lists never hear of that architecture.
set -eu

architecture=$1
mkdir -p "$2/apt/lists/partial" "$2/apt/packages"
cd "$2"
shift 2

# The hooks would clean and refresh the system's own caches.
cat >apt/conf <<END
#clear APT::Architectures;
#clear APT::Update;
APT::Architecture "$architecture";
APT::Architectures { "$architecture"; };
Acquire::Languages "none";
Dir::Cache "$PWD/apt";
Dir::Cache::pkgcache "cache.bin";
Dir::State::lists "$PWD/apt/lists";
Dir::State::status "/dev/null";
END

echo "Unpacking Debian packages for $architecture into $PWD: $*"
apt-get -c apt/conf -qq update
[ "$(id -u)" != 0 ] || chown _apt apt/packages # so that apt can drop root's rights
(cd apt/packages && apt-get -c ../conf -qq download "$@")
for package in apt/packages/*.deb; do
    dpkg-deb --extract "$package" .
done
rm -r apt
