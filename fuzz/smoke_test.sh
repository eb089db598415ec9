#!/usr/bin/env bash
# Usage: smoke_test.sh TARGET DICTIONARY RUNS
# Replays the seeds and any promoted findings, then makes a short seeded run. Comparing nothing is a failure.
set -euo pipefail
fuzzer=fuzz/fuzzer dictionary=fuzz/dictionaries/$2.dict runs=$3
export CROSSCHECK_TARGET=$1
shopt -s nullglob
set -- fuzz/seeds/"$1"/* corpus/inputs/"$1"/*
export CROSSCHECK_COUNTERS=$TEST_TMPDIR/counters
head -c 16 /dev/zero >"$CROSSCHECK_COUNTERS"
mkdir "$TEST_TMPDIR/corpus"
if (($#)); then
  "$fuzzer" "$@"
  cp "$@" "$TEST_TMPDIR/corpus"
fi
"$fuzzer" -seed=1 -runs="$runs" -max_len=512 -verbosity=0 -print_funcs=0 -dict="$dictionary" \
  -artifact_prefix="$TEST_UNDECLARED_OUTPUTS_DIR/" "$TEST_TMPDIR/corpus"

read -r executions comparisons < <(od -An -tu8 "$CROSSCHECK_COUNTERS")
echo "$executions executions, $comparisons comparisons"
((executions >= runs && comparisons >= runs / 10))
