#!/bin/sh
# The main job, end to end, with a passphrase that everyone knows.
# Usage: demo.sh PROGRAM FOLDER
set -eu

PATH=$(cd "$(dirname "$1")" && pwd):$PATH
folder=$2
mkdir -p "$folder"
cd "$folder"
rm -f puzzle.png mask.png note.pdk block.txt back.txt
echo 'correct horse battery staple' >phrase.txt
echo 'Meet me at the old bridge at dawn.' >note.txt

# step TITLE LINE...
step() {
    printf '\n== %s\n' "$1"
    shift
    for line; do
        printf '$ %s\n' "$line"
        eval "$line"
    done
}

step 'A public passphrase, and its first puzzle' \
    'cat phrase.txt' \
    'passdoku generate --passphrase-file phrase.txt'
step 'Its first 49x49 puzzle, and the mask of kept cells, as pictures' \
    'passdoku generate --passphrase-file phrase.txt --size 49 -o puzzle.png' \
    'passdoku generate --passphrase-file phrase.txt --size 49 --show mask -o mask.png'
step 'Encrypt a note with such masks' \
    'cat note.txt' \
    'passdoku encrypt --passphrase-file phrase.txt note.txt -o note.pdk'
step 'Look at its first block' \
    'passdoku inspect --passphrase-file phrase.txt note.pdk --block 1 -o block.txt' \
    "grep -E '^(mode|mask|whitened|plaintext|ciphertext):' block.txt | cut -c 1-79"
step 'Decrypt it' \
    'passdoku decrypt --passphrase-file phrase.txt note.pdk -o back.txt' \
    'cat back.txt'
cmp note.txt back.txt

printf '\nOpen %s and %s.\n' "$folder/puzzle.png" "$folder/mask.png"
