#!/usr/bin/env bash
# The rules of the package format that are easy to miss.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
only_cpython

current='problem_format_version: 2025-09'

# Usage: output_validator FILE LINE...   The lines come before its verdict, and may call `feedback`.
output_validator() {
  write "$1" 'import glob, sys' 'right = sys.stdin.read().split() == [str(2 * int(open(sys.argv[1]).read()))]' \
    'def feedback(name, text): open(sys.argv[3] + name, "w").write(text)' "${@:2}" 'sys.exit(42 if right else 43)'
}

test_what_did_not_run_is_no_pass() {
  doubling "$current"
  write p/input_validators/other.viva '<x>;'
  exits 0 crosscheck verify p
  says 'What ran held, but 1 program did not run'
  write p/data/secret/test_group.yaml 'input_validator_args: {validate: ["5"]}'
  exits 1 crosscheck verify p
  says 'input validator "validate", but there is none'
  rm p/data/secret/test_group.yaml p/input_validators/v.c
  exits 3 crosscheck verify p
  doubling
  mv p/input_validators/{v,'v (2)'}.c
  exits 3 crosscheck verify p
  doubling
  mv p/input_validator{s,}
  exits 3 crosscheck verify p
  doubling
  write p/data/secret/testdata.yml 'input_validator_flags: "5"'
  exits 2 crosscheck verify p
  doubling
  mv p/submissions/accepted/right.{c,hs}
  exits 1 crosscheck verify p
}

test_a_secret_answer_may_be_a_hint_and_a_sample_may_not() {
  doubling "$current"
  output_validator p/output_validator/v.py 'right &= len(glob.glob("*.c") + glob.glob("*.py")) == 1'
  write p/data/secret/1.ans possible
  exits 0 crosscheck verify p
  exits 0 crosscheck judge p right.py
  write p/data/sample/1.ans possible
  exits 1 crosscheck verify p
}

test_a_domjudge_export_uses_its_validator_and_its_tags() {
  doubling
  write p/domjudge-problem.ini "special_compare='times_cmp'"
  exits 2 crosscheck judge p right.py
  output_validator p/output_validators/times_cmp/v.py
  touch p/output_validators/validate.ctd.template
  write p/data/secret/1.ans possible
  exits 0 crosscheck judge p right.py
  write p/submissions/mixed/a.py '# @EXPECTED_RESULTS@: WRONG-ANSWER, TIMELIMIT' 'print(0)'
  write p/submissions/mixed/b.c '/* @EXPECTED_RESULTS@: COMPILER-ERROR */ oops'
  write p/submissions/wrong_answer/c.py '# @EXPECTED_RESULTS@: wrong_answer, run_time_error' 'assert 0'
  write p/submissions/wrong_answer/d.py '# @EXPECTED_RESULTS@: WHO-KNOWS' 'print(0)'
  exits 0 crosscheck verify p --json
  has out 'so it has no effect'
  holds '.problems[0].submissions | length == 5'
  cat right.py >>p/submissions/mixed/a.py
  sed -i '/print(0)/d' p/submissions/mixed/a.py
  exits 1 crosscheck verify p
}

test_included_files_and_a_tests_own_keep_their_places() {
  doubling "$current"
  write p/include/default/data/factor.txt 2
  write p/include/java/Helper.java '// Call it in your main(...).' \
    'public class Helper { static int twice(int n) { return 2 * n; } public static void main(String[] a) {} }'
  write p/include/python3/unused.py ''
  write p/submissions/accepted/Two.java 'public class Two { public static void main(String[] a) {} }' \
    'class Second { public static void main(String[] a) { System.out.println(Helper.twice(new java.util.Scanner(System.in).nextInt())); } }'
  write p/submissions/submissions.yaml 'accepted/Two.java: {entrypoint: Second}'
  write p/submissions/accepted/reads.py 'n = int(input())' 'if n == 9: open("deep/note.txt")' 'print(n * int(open("data/factor.txt").read()))'
  write p/data/secret/1.files/deep/note.txt x
  write p/input_validators/both/own.txt x
  write p/input_validators/both/v.py 'open("own.txt")' 'if int(input()) == 9: open("deep/note.txt")' 'raise SystemExit(42)'
  exits 0 crosscheck verify p --json
  holds '.problems[0].submissions | length == 3'
}

test_a_score_that_the_format_forbids_is_the_jurys_error() {
  while IFS='|' read -r yaml group line cause; do
    doubling "$current" "$yaml"
    write p/data/secret/test_group.yaml "$group"
    output_validator p/output_validator/v.py "$line"
    exits 3 crosscheck judge p right.py wrong.py
    says "$cause"
  done <<'END'
type: scoring|max_score: unbounded|if right: feedback("score_multiplier.txt", "0.5")|has no bound
type: scoring|score_aggregation: pass-fail|if right: feedback("score.txt", "1")|scored pass-fail
type: scoring|max_score: 9|feedback("score.txt", "0")|rejects secret/1, but writes
type: scoring|max_score: 9|if right: feedback("score.txt", "1"); feedback("score_multiplier.txt", "1")|a score too
type: pass-fail||if right: feedback("score.txt", "1")|not scored
END
  doubling 'type: scoring' 'validation: custom'
  output_validator p/output_validators/v.py 'if right: feedback("score.txt", "1")'
  exits 3 crosscheck judge p right.py
  doubling 'type: scoring' 'grading: {accept_score: 42.857142857}'
  exits 0 crosscheck judge p right.py
  grep -q 'score 85.71$' out || fail "the score is not rounded"
  write p/data/testdata.yaml 'range: 0 50'
  exits 3 crosscheck judge p right.py
  says 'outside its range of 0 to 50'
}

test_limits_follow_the_format() {
  doubling "$current"
  write noisy.py 'import sys' 'sys.stderr.write("x" * (9 << 20))' "$(<right.py)"
  exits 0 crosscheck judge p noisy.py --expect OLE --shrink-time 0
  write p/domjudge-problem.ini 'timelimit = 5'
  exits 1 crosscheck verify p
  says '5 s here, but 2 s in problem.yaml'
  exits 2 crosscheck judge p right.py
  exits 0 crosscheck judge p right.py --time-limit 1s
  rm p/domjudge-problem.ini
  write spin.c '#include <stdio.h>' '#include <time.h>' \
    'int main() { int n; scanf("%d", &n); if (n == 4) return 1; while (clock() < CLOCKS_PER_SEC * 0.6) {} printf("%d\n", 2 * n); }'
  install -D spin.c p/submissions/rejected/spin.c
  edit /limits/d p/problem.yaml
  write p/submissions/submissions.yaml 'rejected/spin.c: {secret: {permitted: [AC]}}'
  exits 0 crosscheck verify p --json
  holds '.problems[0].time_limit_ms == 2000'
  rm -r p/submissions/{rejected,submissions.yaml}
  mkdir p/submissions/time_limit_exceeded
  edited 's/if (n == 4) return 1;//' spin.c >p/submissions/time_limit_exceeded/spin.c
  exits 0 crosscheck verify p --time-limit 500ms
  says 'near the time limit'
}

test_untidy_tests_and_odd_names_fail_nobody() {
  doubling
  printf '\xff\xfe9\0\r\0\n\0' >p/data/secret/1.in
  printf '\xff\xfe8\0\r\0\n\0' >p/data/sample/1.ans
  touch 'p/data/secret/1 copy.in'
  cp wrong.py 'p/submissions/accepted/a (1).py'
  exits 0 crosscheck judge p right.py
  says 'saved with a BOM'
  says '1 copy.in: ignored'
  exits 1 crosscheck verify p --json
  holds '.problems[0] | .mismatches == 0 and [.test_files[] | select(.fatal).path] == ["p/data/secret/1.in"]'
  rm p/data/secret/1.*
  exits 2 crosscheck judge p right.py
}

test_a_message_is_looked_for_in_all_that_the_validator_says() {
  doubling "$current"
  output_validator p/output_validator/v.py 'feedback("judgemessage.txt", "line\n" * 2000 + "too large")'
  install -D wrong.py p/submissions/wrong_answer/wrong.py
  write p/submissions/submissions.yaml 'wrong_answer/*: {message: too large}'
  exits 0 crosscheck verify p
  write p/submissions/submissions.yaml 'wrong_answer/*: {message: too small}'
  exits 1 crosscheck verify p
}

run_tests
