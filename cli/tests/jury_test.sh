#!/usr/bin/env bash
# What a verdict rests on: fresh processes, checkers that check, and inputs that are vouched for.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
only_cpython

one_test() {
  doubling
  write tests/1.in 4
  write tests/1.ans 8
}

# Usage: counting N   Tests whose inputs and answers are 1 to N, in that order.
counting() {
  local i
  mkdir tests
  for ((i = 1; i <= $1; i++)); do echo $i | tee "tests/$((1000 + i)).in" >"tests/$((1000 + i)).ans"; done
}

# Usage: checker LINE...   In which `got` and `answer` are lists of tokens.
checker() { write check.py 'import sys' 'got, answer = (open(path).read().split() for path in sys.argv[2:4])' "$@"; }

test_no_state_outlives_a_test() {
  both_pythons
  counting 14
  write library.py 'import math' 'n = int(input())' 'if n < 14: math.one = 1' 'print(n * math.one)'
  write file.py 'n = int(input())' 'if n in range(9, 14): open("note", "w")' 'if n == 14: open("note")' 'print(n)'
  write forks.py 'import os' 'n = int(input())' 'if n == 14 and os.fork() == 0: os._exit(0)' 'print(n)'
  write late.py 'import atexit' 'n = int(input())' 'if n == 14: atexit.register(print, 0)' 'print(n)'
  write Library.java 'public class Library { public static void main(String[] a) throws Exception {' \
    'String n = new String(System.in.readAllBytes()).trim(); if (!n.equals("14")) System.setProperty("k", "");' \
    'System.out.println(n.concat(System.getProperty("k"))); } }'
  exits 1 crosscheck judge --tests tests library.py file.py forks.py late.py Library.java --jobs 1 --json
  equal "$(verdicts)" 'library.py RE,file.py RE,forks.py RE,late.py WA,Library.java RE'
  rm -r tests
  counting 600
  write freed.c '#include <stdio.h>' '#include <stdlib.h>' \
    'int main() { int n; scanf("%d", &n); volatile int* a = malloc(1 << 22); void* volatile b = malloc(1); a[999] = n;' \
    'if (n == 600) free((void*)a); printf("%d\n", a[999]); }'
  exits 0 crosscheck judge --tests tests freed.c --expect RE --jobs 1
}

test_a_second_dialect_is_not_passed_by_luck() {
  both_pythons
  # Whatever the hash seed, one of the two orders is what CPython prints.
  write unsorted.py 'print(*set(input().split()))'
  write reversed.py 'import sys' 'print(*list(set(input().split()))[::1 if "PyPy" in sys.version else -1])'
  write seed.py 'import os' 'print(*sorted(input().split()) if os.environ["PYTHONHASHSEED"] == "0" else [])'
  write tests/1.in 'pear fig'
  write tests/1.ans 'fig pear'
  exits 1 crosscheck judge --tests tests unsorted.py reversed.py seed.py --json
  equal "$(verdicts)" 'unsorted.py WA,reversed.py WA,seed.py AC'
}

test_a_checker_must_reject_nonsense() {
  one_test
  for body in 'print("OK" if got == answer else "WRONG")' 'sys.exit(any(a != b for a, b in zip(got, answer)))' 'sys.exit(not got)' \
    'print("OK" if int(got[0]) == int(answer[0]) else "WRONG")'; do
    checker "$body"
    exits 3 crosscheck judge --tests tests --checker check.py wrong.py
    says 'so it would pass wrong programs'
  done
  write p/output_validators/all.py 'raise SystemExit(42)'
  echo 'validation: custom' >>p/problem.yaml
  exits 3 crosscheck judge p wrong.py
  exits 3 crosscheck verify p
  # Printing nothing is right here.
  : >tests/1.ans
  checker 'sys.exit(got != answer)'
  exits 0 crosscheck judge --tests tests --checker check.py wrong.py --expect WA
}

test_a_checker_may_quote_the_output_and_give_points() {
  one_test
  write words.py 'print("Traceback (most recent\ncall last) Runtime error 1")'
  checker 'if got != answer: sys.exit("found " + " ".join(got))'
  exits 0 crosscheck judge --tests tests --checker check.py words.py --expect WA
  write tests/2.in 5
  write tests/2.ans 10
  while read -r wanted code full partial; do
    checker 'if len(got) != 1 or not got[0].isdigit(): sys.exit(1)' \
      "text = '$full' if got == answer else '$partial'" 'print(text.replace("_", " "), file=sys.stderr)' \
      "sys.exit(0 if text == 'ok' else 7 if text.startswith('points') else $code)"
    exits 1 crosscheck judge --tests tests --checker check.py right.py wrong.py --json
    holds "[.submissions[].verdict] == [\"AC\", \"WA\"] and .submissions[1].score == $wanted"
  done <<'END'
50 7 ok points_0.5
25 7 points_8 points_2_close
30 30 ok partially_correct_(30)
0 0 ok partially_correct_(0)
END
}

test_a_changed_header_makes_results_stale() {
  one_test
  write check.c '#include <stdio.h>' '#include "slack.h"' \
    'int main(int c, char** v) { int got, answer; fscanf(fopen(v[3], "r"), "%d", &answer);' \
    'return fscanf(fopen(v[2], "r"), "%d", &got) != 1 || got - answer > SLACK; }'
  write slack.h '#define SLACK 1'
  exits 0 crosscheck judge --tests tests --checker check.c wrong.py --dir kept
  write slack.h '#define SLACK 0'
  exits 1 crosscheck judge --tests tests --checker check.c wrong.py --dir kept
}

test_gen_replaces_its_earlier_run_and_nothing_else() {
  one_test
  write gen.py 'import sys' 'print(sys.argv[1])'
  exits 0 crosscheck gen --reference right.py --generator gen.py --tests tests --cases 3 --out made
  write made/mine.in 1
  write made/seed-3.ans edited
  exits 2 crosscheck gen --reference right.py --generator gen.py --cases 1 --out made
  exits 0 crosscheck gen --reference wrong.py --generator gen.py --cases 1 --out made --force
  equal "$(echo made/*) $(<made/seed-1.ans)" 'made/mine.in made/seed-1.ans made/seed-1.in made/seed-3.ans made/seed-3.in 3'
}

test_tests_are_found_under_other_judges_names() {
  doubling
  while read -r input answer; do
    rm -rf tests
    write "tests/$input" 4
    write "tests/$answer" 8
    exits 1 crosscheck judge --tests tests right.py wrong.py --json
    holds '[.submissions[].verdict] == ["AC", "WA"] and .jury_tests == 1 and .test_files == []'
  done <<'END'
test01/TIMES.INP test01/TIMES.OUT
input/input00.txt output/output00.txt
in/a_1.txt out/a_1.txt
times.in.1a times.out.1a
001.dat 001.ans
01.txt 01.ans
times.i01 times.o01
I.1 O.1
1.in 1.ok
END
  zip -qr tests.zip tests
  exits 1 crosscheck judge --tests tests.zip wrong.py --json
  holds '.submissions[0].counterexample.test == "tests.zip/tests/1.in"'
}

test_the_jurys_slips_are_named_in_the_users_words() {
  one_test
  exits 2 crosscheck judge --tests tests --tolerance 1e6 wrong.py
  write brute.c 'int main() {' '  return missing;' '}'
  exits 3 crosscheck judge --tests tests --reference brute.c wrong.py
  grep -q '^  | brute.c:2:' out || fail "the compiler's lines are not shown under the file's name"
  exits 3 crosscheck stress --tests tests --reference wrong.py right.py
  says --checker
  lacks out 'was used'
}

test_a_failure_that_nothing_vouches_for_is_only_suspect() {
  doubling
  write tests/1.in 2
  write tests/2.in 90
  write picky.py 'n = int(input())' 'assert n in (2, 90)' 'print(2 * n)'
  exits 1 crosscheck stress --reference right.py --tests tests picky.py --json --html page.html
  holds '.submissions[0] | .verdict == "SUSPECT" and (.counterexample | [.verdict, .validated, .validated_by] == ["RE", false, null])'
  has page.html 'Check that the problem allows it'
  exits 1 crosscheck stress --reference right.py --tests tests --validator p/input_validators/v.c picky.py --json
  holds '.submissions[0] | .verdict == "RE" and .counterexample.validated_by == "validator"'
  # The generator's first round passes, and a later one fails.
  write gen.py 'import sys' 'print(2 if int(sys.argv[1]) < 40 else 91)'
  exits 1 crosscheck stress --reference right.py --tests tests --generator gen.py picky.py --json
  holds '.submissions[0] | .verdict == "RE" and (.counterexample | [.input, .validated_by] == ["91\n", "generator"])'
}

test_without_a_validator_the_real_test_stays_in_view() {
  doubling
  write tests/1.in 2
  write tests/2.in 90
  write small.py 'print(min(2 * int(input()), 8))'
  exits 1 crosscheck judge --reference right.py --tests tests small.py --json
  holds '.submissions[0] | .verdict == "WA" and (.counterexample | [.input, .validated_by] == ["90\n", "test"]) and .smaller_suspect.input == "5\n"'
}

test_solutions_may_differ_where_nothing_vouches() {
  doubling
  rm -r p/input_validators
  edited 's/2 \* n/n == 6 ? 0 : 2 * n/' p/submissions/accepted/right.c >p/submissions/accepted/other.c
  write p/data/secret/2.in 90
  write p/data/secret/2.ans 180
  write third.py 'n = int(input())' 'print(1 if n == 6 else 2 * n)'
  exits 0 crosscheck stress p third.py --cases 80
}

test_answers_that_are_hints_blame_nobody() {
  doubling 'validation: custom'
  write p/output_validators/v.py 'import sys' 'sys.exit(42 if sys.stdin.read().split() == open(sys.argv[2]).read().split()[1:] else 43)'
  sed -i 's/^/best /' p/data/*/1.ans
  write spaced.py 'print("", 2 * int(input()))'
  exits 3 crosscheck stress p spaced.py --time 2s
  says 'answer files are not outputs'
  exits 0 crosscheck stress p wrong.py --expect WA
}

test_a_checker_may_fail_where_nothing_vouches() {
  doubling
  write tests/1.in 2
  write tests/2.in 90
  write spaced.py 'print("", 2 * int(input()))'
  checker 'if not 0 < int(open(sys.argv[1]).read()) % 11 < 9: sys.exit(3)' 'sys.exit(got != answer)'
  exits 0 crosscheck stress --reference right.py --tests tests --checker check.py spaced.py --cases 20
}

test_a_hunt_that_compares_next_to_nothing_is_no_pass() {
  doubling
  write tests/1.in 2
  write tests/2.in 90
  write slow.py 'import time' 'n = int(input())' 'if n not in (2, 90): time.sleep(0.6)' 'print(2 * n)'
  exits 3 crosscheck stress --reference right.py --tests tests slow.py --time 1s --jobs 1
  says 'could be used'
}

test_a_slow_reference_limits_the_hunt_in_plain_view() {
  doubling
  write tests/1.in 2
  write tests/2.in 99999
  write tests/2.ans 199998
  write hungry.py 'n = int(input())' 'if 999 < n < 99999: raise RecursionError' 'print(2 * n)'
  exits 0 crosscheck stress --reference hungry.py --tests tests right.py --cases 50
  says 'warning: some inputs were too hard for the reference hungry.py'
  grep -q '^AC .*answers checked below' out || fail "the table hides the limit"
}

test_a_campaign_keeps_its_time_and_must_make_up_an_input() {
  doubling
  write p/submissions/accepted/slow.c '#include <stdio.h>' '#include <unistd.h>' \
    'int main() { int n; scanf("%d", &n); if (n > 100) sleep(2); printf("%d\n", 2 * n); }'
  write p/input_validators/v.c '#include <stdio.h>' 'int main() { int n = 0; scanf("%d", &n); return n > 100 && n % 99991 == 0 ? 42 : 43; }'
  rm p/data/*/*
  for i in {1..90}; do
    echo $((99991 * i)) >p/data/secret/"$i".in
    echo $((199982 * i)) >p/data/secret/"$i".ans
  done
  # Its own tests alone would take three minutes.
  status=0
  timeout 90 crosscheck fuzz p --time 1s --jobs 1 --dir campaign --json >out || status=$?
  holds ".targets[0] | if .comparisons == 0 then $status == 3 and (.error | contains(\"made up no input\")) else $status == 0 end"
  write p/input_validators/v.c '#include <stdio.h>' 'int main() { int n = 0; scanf("%d", &n); return n == 7 ? 42 : 43; }'
  rm p/data/*/*
  write p/data/secret/1.in 7
  write p/data/secret/1.ans 14
  exits 3 crosscheck fuzz p --time 1s --jobs 1 --dir other
  says 'made up no input'
}

run_tests
