#!/usr/bin/env bash
# What a report says of a failure is true of what it shows.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"

test_the_input_is_shown_as_it_ran() {
  fixture faults/queens/line_by_line.py queens/small_array.cpp
  exits 1 crosscheck judge queens line_by_line.py --cases 60 --html page.html --csv marks.csv
  sed -n '/ input /,/ expected /p' out | head -n -1 | awk '{print $NF}' >shown
  equal "$(wc -l <shown)" 3
  [[ $(python3 line_by_line.py <shown) != "$(crosscheck solve queens shown)" ]] || fail "it passes the input shown"
  [[ $(<page.html) == *"<dd>$(<shown)"* ]] || fail "the page shows another input"
  has marks.csv "$(awk '{printf "%s\\n", $0}' shown)"

  exits 1 crosscheck judge queens small_array.cpp --save saved --html page.html
  has out '33 lines in all'
  equal "$(cat saved/*.in | wc -l)" 33
  crosscheck solve queens saved/*.in | cmp - saved/*.ans
  [[ $(<page.html) == *"$(cat saved/*.in)"* ]] || fail "the page lacks the whole input"
}

test_wrong_squares_are_counted_named_and_marked() {
  fixture faults/rook/one_square.c
  # One too few on h8 and one too many on a1, which cancel out in a count of tokens.
  edited 's/scanf("%s",s);/scanf("%s",s);if(s[0]==97\&\&s[1]==49)puts("c3");/' one_square.c >two_squares.c
  edited "s/&&r=='7'//" one_square.c >silent.c
  edited 's/scanf("%s",s);/scanf("%s",s);static int k;if(++k>10)puts("a1");/' one_square.c >tiring.c
  exits 1 crosscheck judge rook one_square.c two_squares.c silent.c tiring.c --json
  holds '.submissions[2] | .wrong == 1 and .diagnosis == null and (.message | contains("Missing here: a8"))'
  holds '.submissions[3].summary | contains("at least")'
  holds '.submissions[0] | .wrong == 1 and .diagnosis == null and .summary == "wrong on 1 of 64 positions"'
  holds '.submissions[0] | (.message | contains("Missing here: h7.")) and (.counterexample.diagram | index("?") == 55)'
  holds '.submissions[1] | .wrong == 2 and (.message | contains("Surplus here: c3.")) and (.counterexample.diagram | index("!") == 18)'
}

test_a_count_that_is_not_whole_says_so() {
  fixture faults/rook/one_square.c sacrifice/{right,stale_flag}.cpp
  edit 's/scanf("%s",s);/scanf("%s",s);if(s[0]==97\&\&s[1]==49)continue;if(t>20)return 1;/' one_square.c
  exits 1 crosscheck judge rook one_square.c
  grep -q '^WA .*until RE cut the count short' out || fail "the table hides the short count"
  edit 's/"YES"/"YES YES"/' right.cpp
  exits 1 crosscheck judge sacrifice right.cpp stale_flag.cpp --json
  holds '.submissions[0].summary | startswith("wrong on at least")'
  holds '.submissions[1].message | contains("passes alone") and (contains("reset") | not)'
}

test_traits_hold_for_the_board_that_is_shown() {
  fixture queens/right.cpp
  edit 's/<< hit.size()/<< hit.size() + (board[3][3] == 1 \&\& board[3][4] == 1 \&\& board[3][5] == 1)/' right.cpp
  mkdir jury
  for square in {a..h}{1..8}; do echo "$square"; done | tee jury/full.in | crosscheck solve queens >jury/full.ans
  exits 1 crosscheck judge queens right.cpp --cases 1 --tests jury --json
  holds '.submissions[0] | .wrong == 1 and (.counterexample.input | length == 15) and (.message | test("full|62|crowd") | not)'
}

test_limits_are_called_by_their_names() {
  echo 'char table[400000000] = {1}; int main() { return table[5]; }' >table.c
  printf '#include <stdio.h>\nint main() { static char s[1 << 20]; FILE* f = fopen("log", "w"); for (;;) fwrite(s, 1, sizeof s, f); }' >log.c
  exits 1 crosscheck judge rook table.c log.c --json
  holds '.submissions[0] | .verdict == "CE" and (.message | contains("limit of 256 MiB")) and (tostring | contains("internal") | not)'
  holds '.submissions[1] | .verdict == "RE" and (.message | contains("a file larger than the limit of 64 MiB"))'
}

run_tests
