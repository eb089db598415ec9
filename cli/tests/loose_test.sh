#!/usr/bin/env bash
# A problem made of a reference, a generator and their kin.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
only_cpython

programs() {
  example
  cp stretch/submissions/*/* stretch/input_validators/* .
  cp stretch/generators/random_numbers.py gen.py
}

test_a_reference_and_a_generator_are_a_problem() {
  programs
  zip -q class.zip running.c from_zero.c
  exits 1 crosscheck judge --reference brute.py --generator gen.py --validator validate.py class.zip --cases 40 --json
  equal "$(verdicts)" 'class.zip/from_zero.c WA,class.zip/running.c AC'
  holds '.submissions[1].cases > 30 and (.submissions[0].counterexample | .actual == "0\n" and .validated)'
  exits 1 crosscheck stress --reference running.c --generator gen.py from_zero.c --save saved
  python3 brute.py < <(cat saved/*.in) | cmp - saved/*.ans
  exits 0 crosscheck stress --reference running.c --generator gen.py brute.py --time 100ms
  exits 0 crosscheck gen --reference running.c --generator gen.py --cases 5 --out tests
  python3 gen.py 3 | cmp - tests/seed-3.in
}

test_given_tests_are_checked_and_tidied() {
  programs
  mkdir tests
  printf '\xef\xbb\xbf2\r\n-3 -1\r\n' >tests/1.in
  exits 1 crosscheck judge --reference brute.py --validator validate.py --tests tests running.c from_zero.c --json
  holds '[.submissions[].verdict] == ["AC", "WA"] and .test_files == []'
  echo 7 >tests/1.ans
  printf '1\n101\n' >tests/2.in
  exits 1 crosscheck judge --reference brute.py --validator validate.py --tests tests running.c --json
  holds '.submissions[0].verdict == "AC" and [.test_files[].path] == ["tests/1.ans", "tests/2.in"]'
}

test_a_tolerance_or_a_checker_accepts_other_answers() {
  programs
  edited 's/print(max/print(1e-7 + max/' brute.py >near.py
  loose=(crosscheck judge --reference running.c --generator gen.py --cases 5 near.py)
  exits 1 "${loose[@]}"
  exits 0 "${loose[@]}" --tolerance 1e-6
  printf 'import sys\nif float(open(sys.argv[2]).read()) < int(open(sys.argv[3]).read()): sys.exit("too small")\n' >check.py
  echo 'print(-999)' >low.py
  exits 1 "${loose[@]}" low.py --checker check.py --json
  holds '[.submissions[].verdict] == ["AC", "WA"] and .submissions[1].counterexample.reason == "too small"'
}

test_a_failure_of_the_jury_is_never_a_verdict() {
  programs
  echo 'raise KeyError' >crash.py
  echo 'int main( {' >typo.c
  echo 'pass' >silent.py
  echo 'exit(2)' >never.py
  for flags in '--checker never.py' '--reference crash.py' '--generator crash.py' '--validator crash.py' '--checker crash.py' \
    '--reference typo.c' '--reference silent.py'; do
    # shellcheck disable=SC2086
    exits 3 crosscheck judge --reference brute.py --generator gen.py --cases 3 running.c brute.py --json $flags
    holds ".submissions | length == 2 and all(.verdict == \"ERROR\" and (.message | contains(\"${flags#* }\")))"
  done
  exits 3 crosscheck stress --reference crash.py --generator gen.py running.c --json
  has out 'seed-1, whose input is'
}

test_what_is_missing_is_named() {
  programs
  exits 2 crosscheck judge --reference brute.py running.c
  has err --generator
  exits 2 crosscheck judge --generator gen.py running.c
  has err --reference
  exits 2 crosscheck judge --reference missing.py --generator gen.py running.c
  exits 2 crosscheck judge queens --reference brute.py --generator gen.py running.c
  exits 2 crosscheck judge --reference brute.py --generator gen.py running.c --csv brute.py
}

run_tests
