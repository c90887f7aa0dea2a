#!/bin/sh
# fuzz.sh FUZZER FOLDER FLAG...   runs a fuzzer from FOLDER/seeds, and sums it up in a line
# FOLDER also keeps its log, what it has learnt, for the next run, and the input of a finding.
set -eu

fuzzer=$1 folder=$2
shift 2
name=$(basename "$fuzzer")
log=$folder/$name.log
mkdir -p "$folder/corpus/$name"

if ! UBSAN_OPTIONS=print_stacktrace=1 "$fuzzer" "$@" -max_len=8192 -timeout=25 -print_funcs=0 \
    -dict="$folder/seeds/$name.dict" -artifact_prefix="$folder/$name-" \
    "$folder/corpus/$name" "$folder/seeds/$name" >"$log" 2>&1; then
    # With the input in base64, so that the log of a machine that is gone is enough.
    grep -av '^#[0-9]' "$log" >&2
    echo "fuzz $name: a finding. To see it again: $fuzzer FILE" >&2
    exit 1
fi
awk -v name="$name" '
    $2 == "DONE" { edges = $4 }
    $1 == "Done" { print "fuzz " name ": " $2 " runs in " $5 " s, " edges " edges, no finding" }
' "$log"
