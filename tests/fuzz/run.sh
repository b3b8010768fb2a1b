#!/usr/bin/env bash
# Fuzzes each reader, or those named, for SECONDS. Inputs worth keeping, and any that fail, stay in build-fuzz/.
# Usage: run.sh SECONDS [TARGET...]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../build-fuzz"
seconds=$1
shift
# Several targets write a file for each input.
[ ! -d /dev/shm ] || export TMPDIR=/dev/shm
export UBSAN_OPTIONS=print_stacktrace=1 LSAN_OPTIONS=suppressions=../tests/fuzz/not_our_leaks.txt
for target in ${*:-$(tests/igroteka_fuzz)}; do
    mkdir -p "corpus/$target"
    if tests/igroteka_fuzz "--target=$target" -max_total_time="$seconds" -timeout=20 -max_len=16384 -len_control=100 \
        -print_funcs=0 -artifact_prefix="$target-" "corpus/$target" 2>"$target.log"; then
        echo "$target: $(grep -E '^#[0-9]+\s+DONE' "$target.log")"
    else
        tail -n 60 "$target.log"
        exit 1
    fi
done
