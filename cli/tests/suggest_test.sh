#!/usr/bin/env bash
# --suggest, and the grouping of programs that give the same wrong answers.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"

test_a_change_that_only_passes_the_tests_is_not_enough() {
  example
  # One edit gets it through the tests, and only the hunt shows the second fault.
  edited 's/best = -100/best = 0/; s/if (run > best)/if (run > best \&\& number < 4)/' \
    stretch/submissions/accepted/running.c >two_faults.c
  exits 1 crosscheck judge stretch two_faults.c --suggest --json
  holds '.submissions[0] | .verdict == "WA" and [.suggestion.edits[].line] == [3, 6]'
  exits 1 crosscheck stress stretch stretch/submissions/wrong_answer/from_zero.c --suggest
  has out 'line 3    - int best = 0, run = 0, number;'
  has out '          + int best = -2000000000, run = 0, number;'
  says 'right on all 3 tests. A further hunt found no fault in'
}

test_without_a_hunt_there_are_hints_and_no_guess() {
  example
  printf 'input()\r\n# <script>alert(1)</script>\r\nprint(max(map(int, input().split())) // 0) # </mark>\033[2J\r\n' >crash.py
  exits 1 crosscheck judge --tests stretch/data crash.py --suggest --json --html page.html --csv marks.csv
  holds '.submissions[0] | .suggestion == null and .hints[0].line == 3 and (.hints[0].text | test("ZeroDivision"))'
  holds '.submissions[0].suggestion_note | test("--reference")'
  has page.html '<small>3</small><mark>print(max(map(int, input().split())) // 0) # &lt;/mark&gt;\x1b[2J</mark>'
  has page.html '&lt;script&gt;'
  has marks.csv 'line 3: ZeroDivisionError'
}

test_loose_programs_get_a_fix_and_a_short_budget_says_so() {
  example
  edited 's/run > 0 ?/run < 0 ?/' stretch/submissions/accepted/running.c >turned.c
  local problem=(--reference stretch/submissions/accepted/running.c --generator stretch/generators/random_numbers.py --cases 10)
  exits 1 crosscheck judge "${problem[@]}" turned.c --suggest --json
  holds '.submissions[0].suggestion.edits | length == 1 and .[0].line == 5 and (.[0].after | test("run > 0"))'
  exits 1 crosscheck judge "${problem[@]}" turned.c --suggest-time 1ms --json
  holds '.submissions[0] | .suggestion == null and (.suggestion_note | test("0 edits were tried before --suggest-time"))'
  exits 1 crosscheck judge "${problem[@]}" turned.c --json
  holds '.submissions[0] | .suggestion == null and .hints == [] and .edits_tried == 0 and .source == ""'
}

test_the_same_wrong_answers_are_grouped() {
  fixture languages/rook.c
  edited 's/i < 64/i < 61/' rook.c >ana.c
  edited 's/int i = 0; i < 64; i++/int i = 60; i >= 0; i--/' rook.c >bo.c
  edited 's/i < 64/i < 59/' rook.c >cy.c
  exits 1 crosscheck judge rook ana.c bo.c cy.c --html page.html
  grep -qx 'the same wrong answers: ana.c and bo.c' out || fail 'they are not grouped'
  has page.html 'the same wrong answers as ana.c <small>2 submissions'
}

run_tests
