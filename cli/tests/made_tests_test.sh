#!/usr/bin/env bash
# Packages whose tests have to be made, custom graders, and what verify takes from an earlier run.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
only_cpython

# Usage: inputs_of PACKAGE   Prints its tests, each as its input and its answer.
inputs_of() {
  rm -rf made
  exits 0 crosscheck gen "$1" --out made
  for input in made/*.in; do printf '%s:%s ' "$(<"$input")" "$(<"${input%.in}.ans")"; done
}

listed() {
  doubling 'problem_format_version: 2025-09'
  rm -r p/data/secret
  write p/generators/echo.py 'import sys' 'print(int(sys.argv[1]) % 100 + 1)'
  write p/generators/generators.yaml 'data:' '  secret:' '    data:' "${@/#/      }"
}

test_generators_yaml_gives_the_missing_tests_and_leaves_the_package_alone() {
  listed 'a: echo.py {seed}' 'b: {in: "7"}' 'c: {copy: own/x}' 'd: file {name}' 'e: echo.py 0' 'f: {generate: "odd {seed}", retries: 2}'
  write p/generators/own/x.in 5
  write p/generators/file/write.c '#include <stdio.h>' '#include <string.h>' \
    'int main(int c, char** v) { puts("9"); fputs("3\n", fopen("testcase.in", "w")); fputs("06\n", fopen("testcase.ans", "w"));' \
    '  return !strstr(v[0], "generators") || strcmp(v[1], "testcase"); }'
  write p/generators/odd/main.py 'import sys' 'print(8)' 'sys.exit(sys.argv[1] == "424842072")'
  write p/data/secret/e.in 2
  find p -type f | sort | xargs cksum >before
  equal "$(inputs_of p)" '4:8 44:88 7:14 5:10 3:06 2:4 8:16 '
  find p -type f | sort | xargs cksum | cmp - before
}

test_a_made_test_may_be_linked_to_and_names_who_answered_it() {
  listed 'a: crlf.py'
  write p/generators/crlf.py 'print("6\r")'
  mkdir p/data/secret
  for extension in in ans; do ln -s a.$extension p/data/secret/b.$extension; done
  equal "$(inputs_of p)" '4:8 6:12 6:12 '
  write four.py 'print(8)'
  exits 1 crosscheck judge p four.py --shrink-time 0s
  says 'The answer is from the solution p/submissions/accepted/right.c'
}

test_only_what_has_changed_is_made_again() {
  listed 'a: any.py 1' 'b: any.py 2'
  write p/generators/any.py 'import random' 'print(random.randrange(10**9))'
  read -r _ a b <<<"$(inputs_of p)"
  edit 's/any.py 2/any.py 3/' p/generators/generators.yaml
  read -r _ same other <<<"$(inputs_of p)"
  [[ $same == "$a" && $other != "$b" ]] || fail "$a $b became $same $other"
  echo '# changed' >>p/generators/any.py
  [[ $(inputs_of p) != *"$a"* ]] || fail "a changed generator did not run"
}

test_a_generators_fault_is_the_jurys_and_no_test_is_dropped_in_silence() {
  listed 'a: echo.py x'
  exits 3 crosscheck verify p
  says 'the generator p/generators/echo.py ends with exit code 1 on p/data/secret/a.in'
  listed 'a: gone.py'
  exits 2 crosscheck judge p right.py
  has err 'the generator p/generators/gone.py cannot run: it is not there'
  exits 0 crosscheck validate p p/data/sample/1.in
  write p/data/secret/b.in 1
  write p/data/secret/b.ans 2
  exits 3 crosscheck verify p
  listed 'a: echo.py 1'
  rm -r p/data/sample
  write p/submissions/accepted/right.c 'int main() {}'
  exits 3 crosscheck verify p
  says 'every answer from p/submissions/accepted/right.c is empty'
  listed 'a: echo.py 1'
  edit 's/secret/secrets/' p/generators/generators.yaml
  exits 2 crosscheck judge p right.py
  has err 'p/data/secrets: only the tests in data/sample and data/secret are run'
  listed 'a:'
  exits 1 crosscheck verify p
  says 'nothing gives the input of secret/a'
  listed 'a: {copy: ../../../x}'
  exits 2 crosscheck verify p
  has err 'leads outside it'
}

test_a_hunt_gives_the_generators_new_seeds() {
  listed 'a: magic.py {seed}'
  write p/generators/magic.py 'import sys' 'print(int(sys.argv[1]) % 1000 * 99991 + 5)'
  write p/input_validators/v.c '#include <stdio.h>' 'int main() { int n = 0; scanf("%d", &n); return n == 4 || n % 99991 == 5 ? 42 : 43; }'
  write rare.py 'n = int(input())' 'print(0 if n // 99991 == 3 else 2 * n)'
  exits 1 crosscheck stress p rare.py --shrink-time 0s --json
  holds '.submissions[0].counterexample | .test == "magic.py 1000003" and .validated_by == "generator"'
}

test_a_standard_polygon_package_is_made_whole() {
  polygon '<test sample="true"/><test cmd="gen 7"/><test cmd="many" from-file="3"/><test cmd="many" from-file="4"/>'
  zip -qr p.zip p
  equal "$(inputs_of p.zip)" '4:8 7:14 30:60 40:80 '
  exits 0 crosscheck verify p --json
  holds '.problems[0] | .cases == 4 and ([.submissions[].verdict] == ["AC", "WA"])'
  edit 's/"wrong-answer"/"time-limit-exceeded"/' p/problem.xml
  write p/files/bad/1 50
  exits 1 crosscheck verify p
  says 'WA on tests/04, where only AC or TLE is permitted'
  says 'p/files/bad/1: it should be invalid'
  write rare.py 'n = int(input())' 'print(0 if n == 23 else 2 * n)'
  exits 1 crosscheck stress p rare.py --json
  holds '.submissions[0].counterexample | .input == "23\n" and .expected == "46\n"'
}

test_polygon_groups_give_points_and_reach_the_validator() {
  polygon '<test group="small" points="10"/><test cmd="gen 40" group="large" points="20"/>' '<group name="small" points-policy="complete-group"/>'
  exits 1 crosscheck judge p p/solutions/small.py --json
  holds '.submissions[0] | .verdict == "WA" and .score == 15'
  edit 's/<judging/& treat-points-from-checker-as-percent="true"/' p/problem.xml
  exits 1 crosscheck judge p p/solutions/small.py --json
  holds '.submissions[0].score == 11'
  edit 's/"large"/"small"/' p/problem.xml
  exits 1 crosscheck verify p
  says 'p/tests/02: the validator p/files/valid.py rejects it'
}

test_a_custom_grader_gives_the_score_and_the_verdict() {
  doubling 'type: scoring'
  write p/data/testdata.yaml 'grader_flags: ignore_sample' 'on_reject: continue'
  write p/data/secret/testdata.yaml 'grading: custom' 'grader_flags: 25'
  write p/graders/g.py 'import sys' 'verdict, score = input().split()' 'print(verdict, float(score) * int(sys.argv[1]))'
  exits 1 crosscheck judge p right.py wrong.py --json
  holds '[.submissions[] | .verdict, .score] == ["AC", 25, "WA", 0]'
  write p/graders/g.py 'print("WA 0")'
  exits 1 crosscheck verify p
  says 'rejected by the grader'
  write p/graders/g.py 'print("fine")'
  exits 3 crosscheck judge p right.py
  says 'which is not a verdict and a score'
}

test_verify_runs_only_what_has_changed_or_failed() {
  doubling "author: $RANDOM$RANDOM"
  mkdir p/submissions/wrong_answer
  cp wrong.py p/submissions/wrong_answer
  reuses() {
    exits "$1" crosscheck verify p --json "${@:3}"
    equal "$(jq '.problems[0].reused' out)" "$2"
  }
  reuses 0 0
  reuses 0 2
  reuses 0 0 --rerun
  reuses 0 0 --time-limit 3s
  cp right.py p/submissions/wrong_answer/wrong.py
  reuses 1 1
  reuses 1 1
  cp wrong.py p/submissions/wrong_answer
  write p/data/secret/1.ans 19
  reuses 1 0
  write p/data/secret/1.ans 18
  write p/data/testdata.yaml 'input_validator_flags: 5'
  reuses 1 0
  reuses 1 2
}

run_tests
