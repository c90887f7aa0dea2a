#!/bin/sh
# fuzz.sh FUZZER FOLDER SECONDS   runs a fuzzer from FOLDER/seeds, and sums it up in a line
# FOLDER also keeps its log, what it has learnt, for the next run, and the input of a finding.
set -eu

fuzzer=$1 folder=$2 seconds=$3
name=$(basename "$fuzzer")
log=$folder/$name.log
mkdir -p "$folder/corpus/$name"

# One input frees far less than the usual quarantine, whose page faults would slow the run.
export ASAN_OPTIONS=quarantine_size_mb=32 UBSAN_OPTIONS=print_stacktrace=1
if ! "$fuzzer" -max_total_time="$seconds" -max_len=8192 -timeout=25 \
    -dict="$folder/seeds/$name.dict" -artifact_prefix="$folder/$name-" \
    "$folder/corpus/$name" "$folder/seeds/$name" >"$log" 2>&1; then
    # With the input in base64, so that the log of a machine that is gone is enough.
    grep -v -e '^#[0-9]' -e '^	NEW_FUNC' "$log" >&2
    echo "fuzz $name: a finding. To see it again: $fuzzer FILE" >&2
    exit 1
fi
awk -v name="$name" '
    $2 == "DONE" { edges = $4 }
    $1 == "Done" { print "fuzz " name ": " $2 " runs in " $5 " s, " edges " edges, no finding" }
' "$log"
