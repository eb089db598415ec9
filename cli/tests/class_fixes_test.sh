#!/usr/bin/env bash
# --suggest on programs such as a class hands in.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"

# Usage: mend_class PROBLEM FIXES   Each one-edit fault is mended on its line, and no fix is false.
mend_class() {
  fixture class
  local problem file verdict line one_edit time fixed=0
  while IFS='|' read -r problem file verdict line one_edit _; do
    [[ $one_edit == yes ]] && time=5m || time=15s
    exits 1 crosscheck judge "$problem" "class/$problem/$file" --suggest-time $time --json
    holds ".submissions[0] | .verdict == \"$verdict\" and .suggestion_note != \"\""
    [[ $one_edit != yes ]] || holds ".submissions[0].suggestion.edits | map(.line) == [$line]"
    case $file in
      uninitialised.cpp) holds ".submissions[0].hints[0] | .line == $line and (.text | test(\"uninitialized\"))" ;;
      small_arrays.cpp) holds '.submissions[0].hints[0].line == 18' ;;
      continues.cpp) holds '.submissions[0].suggestion_note | test("right on all 175,168 positions")' ;;
    esac
    [[ $(jq .submissions[0].suggestion out) != null ]] || continue
    jq -j .submissions[0].suggestion.source out >"$file"
    exits 0 crosscheck judge "$problem" "$file" --seed 2
    fixed=$((fixed + 1))
  done < <(grep "^$1" class/EXPECTED.tsv | tr '\t' '|')
  ((fixed >= $2))
}

test_rook() { mend_class rook 1; }

test_sacrifice() { mend_class sacrifice 2; }

test_queens() { mend_class queens 1; }

run_tests
