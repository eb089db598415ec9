#!/usr/bin/env bash
# Usage: smoke_test.sh TARGET FUZZER DICTIONARY SEED...
# Replays the seeds and any promoted findings, then makes a short seeded run. Comparing nothing is a failure.
set -euo pipefail
target=$1 fuzzer=$2 dictionary=$3
shift 3
shopt -s nullglob
set -- "$@" corpus/inputs/"$target"/*

export CROSSCHECK_COUNTERS=$TEST_TMPDIR/counters
head -c 16 /dev/zero >"$CROSSCHECK_COUNTERS"
mkdir "$TEST_TMPDIR/corpus"
if (($#)); then
  "$fuzzer" "$@"
  cp "$@" "$TEST_TMPDIR/corpus"
fi
"$fuzzer" -seed=1 -runs="$RUNS" -max_len=512 -verbosity=0 -print_funcs=0 -dict="$dictionary" \
  -artifact_prefix="$TEST_UNDECLARED_OUTPUTS_DIR/" "$TEST_TMPDIR/corpus"

read -r executions comparisons < <(od -An -tu8 "$CROSSCHECK_COUNTERS")
echo "$executions executions, $comparisons comparisons"
((executions >= RUNS && comparisons >= RUNS / 10))
