#!/usr/bin/env bash
# What `audit` does with its findings: it saves, repeats and reports them, and names what did not run.
# shellcheck disable=SC2119  # `doubling` needs no argument.
# shellcheck source=cli/tests/audit_packages.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/audit_packages.sh"

test_saved_findings_make_verify_fail_until_they_are_mended() {
  plant roads
  write p/data/secret/testdata.yaml 'input_validator_flags: wide'
  cp -r p sound
  edit 's/get(2, 1000/get(2, 1001/' p/input_validators/v.cpp
  edit 's/return scanf.*/return getchar() == 10 ? 42 : 43; }/' p/output_validators/check.c
  rm p/data/secret/pair.*
  exits 0 crosscheck verify p
  cp -r p before
  exits 1 crosscheck audit p --only validator,checker --time 12s --save found --json
  diff -r p before
  holds '[.problems[0].findings[] | select(.certain) | .saved | split("/")[0:4] | join("/")] | unique ==
    ["found/p/data/invalid_input", "found/p/data/invalid_output", "found/p/data/valid_output"]'
  has found/p/data/invalid_input/*/testdata.yaml 'input_validator_flags: wide'
  cp -r found/p/. p
  exits 1 crosscheck verify p
  says 'it should be invalid, but every validator accepts it'
  says 'it should be rejected, but the output validator accepts it'
  says 'the output validator rejects it'
  cp -r found/p/. sound
  exits 0 crosscheck verify sound
  mkdir other && mv before other/p
  for folder in . p/found other; do
    exits 2 crosscheck audit p --save $folder
    has err 'would write into'
  done
}

test_a_test_whose_answer_is_in_doubt_is_saved_apart() {
  plant means submissions/accepted/slice.py 's/sum(a) \/ len(a)/sum(set(a)) \/ len(set(a))/'
  rm -r p/submissions/time_limit_exceeded
  exits 1 crosscheck audit p --only accepted --time 10s --save found --json
  holds '.problems[0].findings[0] | .output != .answer and (.saved | startswith("found/p.all/data/secret/"))'
  [[ ! -e found/p ]] || fail "it is among the sure ones"
  cp p/submissions/accepted/{sum,third}.c
  exits 1 crosscheck audit p --only accepted --time 10s --save found
  says 'slice.py is wrong where most of them agree'
  cp -r found/p/. p
  exits 1 crosscheck verify p --json
  holds '[.problems[0].submissions[].verdict] == ["WA", "AC", "AC"]'
}

test_a_polygon_package_gets_numbered_tests() {
  polygon '<test/><test method="generated" cmd="gen 9"/>'
  edit 's/<solution tag="wrong-answer">.*<\/solution>//' p/problem.xml
  edit 's/got != answer/got[:1] != answer/; /half/d' p/files/check.py
  write n.format 'n 1..49'
  exits 1 crosscheck audit p --only checker,validator,tests --input-format n.format --time 10s --save found
  has found/p/problem.xml '<test-count>4</test-count>'
  equal "$(cat found/p/tests/03{,.a})" $'49\n98'
  cp -r found/p/. p
  exits 1 crosscheck verify p
  says 'files/tests/checker-tests/01.o: it should be rejected'
  says 'files/bad/2: it should be invalid'
}

test_an_interactors_fault_is_saved_as_what_was_said() {
  plant guess output_validator/interactor.py 's/not line.isdigit() or //'
  exits 1 crosscheck audit p --only checker --time 6s --save found
  cp -r found/p/. p
  exits 3 crosscheck verify p
  says 'ValueError'
  plant guess
  cp -r found/p/. p
  exits 0 crosscheck verify p
}

test_each_command_shows_its_finding_and_text_stays_text() {
  plant roads input_validators/v.cpp 's/c != end/c > 32/'
  edit 's/return scanf.*/return 42; }/' p/output_validators/check.c
  for ending in in ans; do cp p/data/secret/fork.$ending p/data/secret/spoon.$ending; done
  mv p "<b>it's \$x"
  exits 1 crosscheck audit ./*x --time 12s --json --html page.html --junit results.xml
  jq -r '.problems[0].findings[] | select(.certain) | .command' out >commands
  equal "$(wc -l <commands)" 3
  exits 0 bash -e commands
  says 'are identical'
  says ': valid, by 1 validator'
  equal "$(<err)" ok
  lacks page.html '<b>it'
  for part in 'Times against the limit' 'Ranges against the bounds' '>1 fault<'; do has page.html "$part"; done
  equal "$(xmllint --xpath 'count(//failure)' results.xml)" 3
}

test_programs_that_accept_everything_are_both_named() {
  plant roads
  write p/input_validators/v.cpp 'int main() { return 42; }'
  write p/output_validators/check.c 'int main() { return 42; }'
  exits 1 crosscheck audit p --time 10s --json
  holds '.problems[0] | [.findings[] | select(.certain) | .kind] | unique == ["checker-accepts", "validator-accepts"]'
  holds 'any(.problems[0].not_run[]; startswith("accepted: "))'
}

test_what_did_not_run_is_named_and_is_no_pass() {
  plant means
  rm p/submissions/*/*
  write p/submissions/accepted/sleeps.py 'import time' 'time.sleep(1000)'
  exits 3 timeout 100 crosscheck audit p --time-limit 500s --time 3s --only time-limit --junit results.xml
  says 'not run time-limit: the time ran out while timing the accepted solutions'
  lacks out 'Everything held'
  has results.xml 'errors="1"'
  rm -r p/submissions/accepted/sleeps.py p/problem_statement
  exits 0 crosscheck audit p --only validator
  says 'not run validator: no bound was found in a statement'
  lacks out 'Everything held'
  rm -r p/input_validators
  exits 2 crosscheck audit p --only validator
  says 'checked nothing'
  exits 2 crosscheck audit p --only tests,nothing
  exits 2 crosscheck audit rook
  has err 'crosscheck export'
}

test_a_group_has_the_bounds_of_its_own_validator() {
  doubling
  write p/problem_statement/problem.en.md '## Input' 'The only line contains an integer n (1 <= n <= 100).'
  rm p/data/secret/1.*
  for test in a/1 a/4 b/1 b/100; do write p/data/secret/$test.in "${test#*/}" && write p/data/secret/$test.ans $((2 * ${test#*/})); done
  write p/data/secret/a/testdata.yaml 'input_validator_flags: 30'
  exits 0 crosscheck audit p --only tests --time 10s --json
  holds '.problems[0].ranges | map([.group, .values[0].tried_high, .values[0].high]) == [["sample", 4, 100], ["secret/a", 4, 30], ["secret/b", 100, 100]]'
  holds '[.problems[0].findings[] | select(.kind == "bound-not-reached") | .input] == ["30\n"]'
}

test_what_is_unusual_but_meant_is_not_certain() {
  doubling
  write p/problem_statement/problem.en.md 'An even number of people meet.' '## Input' 'The only line contains an integer n (1 <= n <= 100).'
  write p/input_validators/v.py 'import re, sys' 'n = re.fullmatch(b"([1-9][0-9]*) ?\n", sys.stdin.buffer.read())' \
    'sys.exit(42 if n and int(n[1]) <= 100 and int(n[1]) % 2 == 0 else 43)'
  write p/data/secret/1.in '100 '
  exits 0 crosscheck audit p --only validator --json
  holds '[.problems[0].findings[].kind] == ["validator-accepts", "validator-rejects"]'
  write p/data/secret/1.in 102
  exits 1 crosscheck audit p --only validator
  says 'The package has the test secret/1, but'

  plant guess output_validator/interactor.py 's/^print(n, flush=True)/n, secret = 2, __import__("random").randint(1, 2)\n&/'
  exits 0 crosscheck audit p --only checker --time 6s
}

test_an_input_on_which_many_solutions_fail_may_be_the_validators_fault() {
  doubling
  for name in a b; do write p/submissions/accepted/$name.py 'n = int(input())' "print('$name' if n > 9 else 2 * n)"; done
  exits 0 crosscheck audit p --only accepted --time 10s
  says 'may break a rule that the validator lacks'
}

test_a_new_tests_answer_needs_the_solutions_to_agree() {
  doubling
  write p/problem_statement/problem.en.md '## Input' 'The only line contains an integer n (3 <= n <= 100).'
  write p/submissions/accepted/other.py 'print(2 * int(input()) % 200)'
  write p/submissions/accepted/other.hs main
  exits 0 crosscheck audit p --only tests --time 6s --save found --json
  holds '[.problems[0].findings[] | select(.input == "100\n") | .saved | startswith("found/p.all/")] == [true]'
  exits 1 crosscheck audit p --only accepted --time 10s
  says 'not run accepted: p/submissions/accepted/other.hs cannot run'
  lacks out 'the validator does'
  rm -r p/problem_statement
  exits 1 crosscheck audit p --only accepted --time 10s --json
  holds '.problems[0].findings[0] | .certain and (.message | endswith("the fault is that the validator does."))'
}

test_shards_divide_the_problems() {
  for name in a b c; do plant roads && mv p $name; done
  edit '/c == 48/d' b/input_validators/v.cpp
  for shard in 1:0 2:1; do
    exits "${shard#*:}" crosscheck audit a b c --only validator --shard "${shard%:*}/2" --json
    mv out "${shard%:*}.json"
  done
  holds '.problems | map(.name) == ["a", "c"]' 1.json
  exits 1 crosscheck merge 2.json 1.json --json
  holds '.problems | map([.name, (.findings | length)]) == [["a", 0], ["b", 1], ["c", 0]]'
}

run_tests
