#!/bin/sh
# dist.sh FOLDER NAME   packs the last commit as FOLDER/NAME.tar.gz, the same bytes each time
set -eu

if [ ! -e .git ]; then
    echo "make dist packs a commit, so it needs a git checkout." >&2
    exit 1
fi
git diff --quiet HEAD || echo "Changes that are not committed are left out." >&2
mkdir -p "$1"
git -c tar.umask=022 -c core.autocrlf=false archive --prefix="$2/" -o "$1/$2.tar" HEAD
gzip -9nf "$1/$2.tar"
echo "$1/$2.tar.gz"
