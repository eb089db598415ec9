#!/usr/bin/env bash
# Runs each exported package as a contest system would, without crosscheck.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"

# Usage: passes PROBLEM PROGRAM
passes() {
  local input code
  for input in "$1"/data/*/*.in; do
    "$2" <"$input" >output || fail "$2 crashes on $input"
    if [[ -e check ]]; then
      ./check "$input" "${input%.in}.ans" ./ <output && code=0 || code=$?
      ((code == 42)) || return 1
    else
      cmp -s output "${input%.in}.ans" || return 1
    fi
  done
}

# Usage: run_package PROBLEM BAD_INPUT...
run_package() {
  local problem=$1 source input
  shift
  exits 0 crosscheck export "$problem" "$problem"
  has "$problem/problem_statement/problem.en.tex" '\problemname{'
  has "$problem/problem.txt" 'Sample output'
  equal "$(grep -c '[\\{}$]' "$problem/problem.txt" || true)" 0
  g++ "$problem"/input_validators/*.cpp -o validate
  if grep -q 'validation: custom' "$problem/problem.yaml"; then g++ "$problem"/output_validators/*.cpp -o check; fi
  for input in "$problem"/data/{sample,secret}/*.in; do exits 42 ./validate <"$input"; done
  for input; do exits 43 ./validate < <(printf '%b' "$input"); done

  for source in "$problem"/submissions/accepted/*.cpp; do
    g++ -O2 "$source" -o program
    passes "$problem" ./program || fail "$source is rejected"
  done
  for source in "$problem"/submissions/wrong_answer/*.cpp; do
    g++ -O2 -w "$source" -o program
    if passes "$problem" ./program; then fail "$source is accepted"; fi
  done

  # Against the reference too: each wrong one is exactly the mistake that it is named after.
  exits 0 crosscheck judge "$problem" "$problem/submissions/accepted"
  exits 0 crosscheck judge "$problem" "$problem/submissions/wrong_answer" --expect WA --json
  # shellcheck disable=SC2016
  holds '.submissions | all(.diagnosis as $id | .path | endswith("/\($id).cpp"))'
}

test_rook() {
  run_package rook '' '1\nd5' '1\r\nd5\r\n' '2\nd5\n' '1\nd5\nd5\n' '01\nd5\n' '1\ni5\n'
  has rook/problem.yaml case_sensitive
  printf '1\nd5\n' | tee one.in | crosscheck solve rook >one.ans
  exits 42 ./check one.in one.ans ./ < <(tac one.ans)
  exits 43 ./check one.in one.ans ./ < <(tr a-h A-H <one.ans)
}

test_sacrifice() { run_package sacrifice '0\n' '1\na1 h8 h7\n' '1\na1 h8 b2\n' '1\na1 a1 c3\n' '1\na1 b2 c3 \n'; }

test_queens() { run_package queens 'a1\n' 'a1\na1\n' 'a1 b2\n' 'a1\nb2' 'a1\nb2\n\n'; }

test_export_never_overwrites_other_files() {
  exits 0 crosscheck export rook rook
  exits 0 crosscheck export rook rook
  echo 'my own words' >rook/problem_statement/problem.en.tex
  exits 2 crosscheck export rook rook
  has rook/problem_statement/problem.en.tex 'my own words'
}

run_tests
