#!/bin/sh
# The main job, end to end, with a passphrase that everyone knows. Usage: demo.sh PROGRAM
set -eu

PATH=$(cd "$(dirname "$1")" && pwd):$PATH
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
echo 'correct horse battery staple' >phrase.txt
echo 'Meet me at the old bridge at dawn.' >note.txt

step() {
    printf '\n== %s\n$ %s\n' "$1" "$(shift && echo "$*")"
    shift
    "$@"
}

step 'A passphrase' cat phrase.txt
step 'Its first 49x49 puzzle' passdoku generate --size 49 --passphrase-file phrase.txt
step 'The mask of that puzzle: 1 kept, 0 erased' \
    passdoku generate --size 49 --show mask --passphrase-file phrase.txt
step 'A message' cat note.txt
step 'Encrypt it' passdoku encrypt note.txt --armor --passphrase-file phrase.txt -o note.pdk
step 'The encrypted file' cat note.pdk
step 'The puzzle that encrypted it' passdoku inspect note.pdk --block 1 --passphrase-file phrase.txt
step 'Decrypt it' passdoku decrypt note.pdk --passphrase-file phrase.txt -o back.txt
step 'The message again' cat back.txt
cmp note.txt back.txt
