#!/usr/bin/env bash
# `mutants` on the edits of a right program, and on whole families of mistakes.
# shellcheck disable=SC2119  # `doubling` needs no argument.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"

test_the_saved_tests_close_every_hole_of_a_package() {
  example
  for input in stretch/data/*/*.in; do
    printf '1\n5\n' >"$input"
    echo 5 >"${input%.in}.ans"
  done
  exits 1 crosscheck mutants stretch --time 500ms --save more --json --html page.html --csv table.csv --junit junit.xml
  holds '.path | endswith("running.c")'
  holds '[.edits[] | select(.status == "missed")] | length > 0 and all(.counterexample.validated)'
  holds 'any(.edits[]; .line == 5 and (.after | test("run < 0")) and .status == "missed")'
  holds 'any(.edits[]; (.after | test("run >= best")) and .status == "survived" and (.equivalent | not))'
  holds '(.saved | length) <= ([.edits[] | select(.status == "missed")] | length)'
  for report in page.html table.csv junit.xml; do has "$report" 'The score of 3 tests is'; done
  has page.html '<small>5</small><mark>'
  xmllint --noout junit.xml
  local holes
  holes=$(jq -c '[.edits[] | select(.status == "missed") | .number]' out)
  cp more/* stretch/data/secret
  crosscheck mutants stretch --time 500ms --json >out || (($? == 1))
  holds "[.edits[${holes}[]].status] | unique == [\"killed\"]"
}

test_a_folder_of_tests_is_scored_in_shards() {
  fixture languages/rook.c
  mkdir tests
  printf '1\na1\n' >tests/1.in
  crosscheck solve rook <tests/1.in >tests/1.ans
  for shard in 1 2; do
    crosscheck mutants rook --from rook.c --tests tests --time 500ms --shard $shard/2 --json >$shard.json || (($? == 1))
  done
  exits 1 crosscheck merge 1.json 2.json --json
  holds '.tests == 1 and [.edits[].number] == [range(.edits | length)]'
  holds 'any(.edits[]; (.after | test("i < 63")) and .status == "missed" and .counterexample.position != "")'
  holds 'any(.edits[]; (.after | test("i < -64")) and .status == "killed")'
  holds 'any(.edits[]; (.after | test("s\\[3\\]")) and .status == "survived" and .equivalent)'
}

test_a_folder_of_tests_is_held_to_the_rules_of_judge() {
  doubling
  mkdir tests
  printf '7\r\n' >tests/1.in
  printf '14\r\n' >tests/1.ans
  write p/input_validators/strict.py 'import sys' 'sys.exit(43 if b"\r" in sys.stdin.buffer.read() else 42)'
  crosscheck mutants p --from right.py --tests tests --time 500ms --json >out || (($? == 1))
  holds '.tests == 1 and any(.edits[]; .status == "killed")'
  echo 15 >tests/1.ans
  exits 1 crosscheck mutants p --from right.py --tests tests --time 500ms
  says '1.ans: it differs from what the'
}

test_a_wrong_program_scores_nothing() {
  example
  exits 2 crosscheck mutants stretch --from stretch/submissions/wrong_answer/from_zero.c
  has err 'from_zero.c gets WA, and only the edits of a right program can score tests'
  exits 2 crosscheck mutants rook --save more
  has err '--from FILE'
  exits 2 crosscheck mutants rook queens --from stretch/submissions/accepted/running.c
  has err 'queens is one too many'
  echo 'print(input())' >echo.py
  exits 2 crosscheck mutants --from echo.py --generator stretch/generators/random_numbers.py --cases 2 --time 200ms
  has out 'checked nothing'
}

test_every_member_of_a_family_is_scored() {
  exits 0 crosscheck mutants rook --families --json
  holds '.mutants | length == 64 and all(.family == "forgotten-square" and .witness != "")'
  holds 'any(.mutants[]; .caught_by | index("samples") | not) and all(.mutants[]; .caught_by | index("judge"))'
  equal "$(printf '%s\n' h7 b1 a3 | crosscheck solve queens --solver table-typo:b1-h7)" 0
  equal "$(printf '%s\n' h7 b1 a3 | crosscheck solve queens --solver table-typo:b1-b2)" 1
}

run_tests
