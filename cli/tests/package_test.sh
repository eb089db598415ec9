#!/usr/bin/env bash
# ICPC/Kattis packages: judge, verify, validate, check and gen.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
only_cpython

right=stretch/submissions/accepted/running.c
wrong=stretch/submissions/wrong_answer/from_zero.c

legacy() {
  example
  printf '%s\n' "$@" >stretch/problem.yaml
  echo 1 >stretch/.timelimit
}

test_a_folder_and_its_zips_are_judged_alike() {
  example
  zip -qr whole.zip stretch
  (cd stretch && zip -qr ../flat.zip .)
  for package in stretch whole.zip flat.zip; do
    exits 1 crosscheck judge $package $right $wrong --json
    holds '[.submissions[] | [.verdict, .cases, .score]] == [["AC", 3, null], ["WA", 2, null]]'
    holds '.submissions[1].counterexample | [.test, .input, .expected, .actual, .position, .validated]
      == ["secret/1-negative", "1\n-1\n", "-1\n", "0\n", "", true]'
    exits 0 crosscheck verify $package
  done
}

test_verify_finds_every_kind_of_fault() {
  example
  exits 0 crosscheck verify stretch --json
  holds '.problems[0] | .mismatches == 0 and [.submissions[].expected] == [["AC"], ["AC"], ["WA"]]'
  cp $wrong stretch/submissions/accepted
  cp $right stretch/submissions/wrong_answer
  echo oops >stretch/submissions/wrong_answer/typo.c
  # Wrong first, and a crash only on a later test.
  write stretch/submissions/wrong_answer/late.py 'assert input() != "5"' 'print(0)'
  write stretch/submissions/accepted/other.hs 'main = pure ()'
  write stretch/submissions/accepted/old.py 'print raw_input()'
  write stretch/submissions/accepted/older.py 'read = raw_input' 'print(read())'
  write stretch/data/secret/3.in 1 101
  write stretch/data/secret/3.ans 101
  touch stretch/data/secret/{4.in,5.ans}
  write stretch/data/invalid_input/fine.in 1 1
  exits 1 crosscheck verify stretch --json --junit junit.xml --csv all.csv --html page.html
  holds '.problems[0] | .mismatches == 4 and (.skipped | map(.path | sub(".*/"; "")) == ["old.py", "older.py", "other.hs"])'
  holds '[.problems[0].test_files[] | select(.fatal).path | sub(".*/"; "")] | sort == ["3.in", "4.in", "5.ans", "fine.in"]'
  for report in junit.xml all.csv page.html; do has $report 'a number is out of range' && has $report other.hs; done
  exits 2 crosscheck judge stretch $right
  has err 4.in
}

test_a_slip_of_the_setter_hides_nothing() {
  example
  write stretch/submissions/accepted/prose.py '"""Sums, and then' 'print the best."""' 'print(0)'
  write stretch/submissions/submissions.yaml 'accepted/brut.py: {required: [WA]}' '"*/running.c": {score: 7}'
  exits 1 crosscheck verify stretch --json
  holds '.problems[0] | .mismatches == 2 and .skipped == [] and (.test_files[0].message | contains("brut.py"))'
  rm -r stretch/submissions/{wrong_answer,submissions.yaml}
  mv stretch/submissions/{accepted,Accepted}
  exits 1 crosscheck verify stretch
  echo 'sys.exit(42)' >stretch/input_validators/no_import.py
  exits 3 crosscheck verify stretch
  mv stretch/data/{secret,Secret}
  exits 2 crosscheck judge stretch stretch/submissions/Accepted/running.c
}

test_verify_has_shards_and_needs_something_to_check() {
  example
  for i in 1 2; do crosscheck verify stretch rook --shard $i/2 --json >$i.json; done
  exits 0 crosscheck merge 1.json 2.json --json
  holds '.problems[1] | .cases == 3 and (.submissions | length == 3)'
  echo 7 >stretch/data/sample/1.ans
  crosscheck verify stretch rook --shard 2/2 --json >2.json || true
  exits 2 crosscheck merge 1.json 2.json
  rm -r stretch/{submissions,input_validators}
  exits 2 crosscheck verify stretch rook
  has out 'nothing to check'
}

test_a_time_limit_is_measured_when_none_is_stated() {
  legacy 'limits: {time_multiplier: 2}'
  rm stretch/.timelimit stretch/data/secret/2*
  mkdir stretch/submissions/time_limit_exceeded
  printf '#include <time.h>\n' | cat - $right >slow.c
  edited 's/int best/while (clock() < CLOCKS_PER_SEC * 1.3) {} int best/' slow.c >stretch/submissions/time_limit_exceeded/near.c
  exits 0 crosscheck verify stretch --json
  holds '.problems[0] | .time_limit_ms == 1000 and (.test_files[0].message | contains("near the time limit"))'
  # No language gets more time than the package gives.
  write slow.py 'import time' 'while time.process_time() < 1.3: pass'
  exits 0 crosscheck judge stretch slow.py --expect TLE --shrink-time 0
  has out 'states no time limit'
}

test_verify_looks_past_time_outs_and_says_when_it_stops() {
  example
  write stretch/submissions/time_limit_exceeded/stuck.c '#include <stdio.h>' '#include <unistd.h>' \
    'int main() { int n; scanf("%d", &n); if (n == 4) pause(); puts("99"); }'
  exits 1 crosscheck verify stretch --time-limit 500ms
  has out 'WA on secret/1-negative, where only AC or TLE is permitted'
  exits 0 crosscheck verify stretch --time-limit 8100ms --lazy
  has out 'did not run on 2 tests'
  exits 1 crosscheck verify stretch --time-limit 8100ms
}

test_an_output_validator_decides_and_its_failure_is_the_jurys() {
  legacy 'validation: custom' 'validator_flags: 1'
  write stretch/output_validators/near/main.py 'import os, sys' 'from slack import close' \
    'if close(int(open(sys.argv[2]).read()), int(input()), int(sys.argv[4])): sys.exit(42)' \
    'open(sys.argv[3] + "judgemessage.txt", "w").write("too far <off>")' 'sys.exit(43)'
  write stretch/output_validators/near/slack.py 'def close(a, b, slack): return abs(a - b) <= slack'
  echo 'print(99)' >far.py
  exits 1 crosscheck judge stretch $wrong far.py --json --html page.html
  holds '[.submissions[].verdict] == ["AC", "WA"] and .submissions[1].counterexample.reason == "too far <off>"'
  has page.html 'too far &lt;off&gt;'
  echo 5 >five
  exits 0 crosscheck check stretch stretch/data/sample/1.in five
  exits 1 crosscheck check stretch stretch/data/sample/1.in five <(echo 9)
  has err 'too far'

  echo 'limits: {validation_time: 1}' >>stretch/problem.yaml
  for body in 'pass' 'import time; time.sleep(99)' 'def ('; do
    write stretch/output_validators/near/main.py "$body"
    exits 3 crosscheck judge stretch $right --json
    holds '.submissions[0] | .verdict == "ERROR" and (.message | contains("output_validators/near"))'
  done
  exits 3 crosscheck verify stretch
}

test_programs_may_be_folders_with_scripts_and_included_files() {
  legacy 'name: Stretch'
  write stretch/input_validators/built/build '#!/bin/sh' 'cc check.c -o check && chmod +x run'
  # shellcheck disable=SC2016
  write stretch/input_validators/built/run '#!/bin/sh' '"$(dirname "$0")/check" "$@" && exit 42'
  write stretch/input_validators/built/check.c '#include <stdio.h>' '#include <stdlib.h>' \
    'int main(int c, char** v) { int n; scanf("%d", &n); return c > 1 && n > atoi(v[1]); }'
  write stretch/submissions/accepted/parts/start.cpp '#include "solve.h"' 'int main() { solve(); }'
  write stretch/submissions/accepted/parts/solve.h 'void solve();'
  edited 's/int main(void)/void solve()/' $right >stretch/submissions/accepted/parts/solve.cpp
  write stretch/include/python3/best.py 'def best(a): return max(sum(a[i:j + 1]) for j in range(len(a)) for i in range(j + 1))'
  write stretch/submissions/accepted/uses.py 'from best import best' 'input()' 'print(best(list(map(int, input().split()))))'
  exits 0 crosscheck verify stretch --json
  holds '.problems[0] | .validations == 6 and (.submissions | length == 5)'
  exits 0 crosscheck judge stretch stretch/submissions/accepted --json
  holds '(.submissions | length == 4) and (.skipped | any(.reason | startswith("judged as a part")))'
  write stretch/data/secret/testdata.yaml 'input_validator_flags: 4'
  exits 1 crosscheck validate stretch stretch/data/secret/2-late.in
  exits 0 crosscheck validate stretch <stretch/data/sample/1.in
}

test_groups_give_scores() {
  example
  echo 'type: scoring' >>stretch/problem.yaml
  for group in negative:1:30 late:2:70; do
    IFS=: read -r name number score <<<"$group"
    write "stretch/data/secret/$name/test_group.yaml" "max_score: $score"
    mv stretch/data/secret/"$number"-* "stretch/data/secret/$name"
  done
  exits 1 crosscheck judge stretch $right $wrong --json --csv marks.csv
  holds '[.submissions[] | [.verdict, .score]] == [["AC", 100], ["WA", 70]]'
  has marks.csv ',70,secret/negative/1-negative'
  write stretch/submissions/submissions.yaml 'wrong_answer: {score: [60, 80]}'
  exits 0 crosscheck verify stretch
  write stretch/submissions/submissions.yaml 'wrong_answer: {score: 30}'
  exits 1 crosscheck verify stretch
  has out 'it scores 70'
}

test_checktestdata_is_built_in_and_gives_the_bounds() {
  example
  rm stretch/input_validators/*
  write stretch/input_validators/format.ctd 'INT(1, 4, n) NEWLINE' 'REP(n, SPACE) INT(-77, 77, a) END NEWLINE'
  exits 1 crosscheck verify stretch
  says '2-late.in: the input validator stretch/input_validators/format.ctd rejects it: line 1, column 1:'
  says 'on line 1 of the script'
  edit 's/4, n/123457, n/' stretch/input_validators/format.ctd
  exits 0 crosscheck verify stretch
  exits 0 crosscheck infer stretch
  says 'n 1..123457 a[n] a -77..77'
  exits 1 crosscheck stress --tests stretch/data/sample --validator stretch/input_validators/format.ctd \
    --reference stretch/submissions/accepted/running.c stretch/submissions/wrong_answer/from_zero.c --json
  holds '.submissions[0].counterexample.validated_by == "validator"'
  for faulty in 'INT(1, m)' 'INT(1,'; do
    write stretch/input_validators/format.ctd "$faulty"
    exits 3 crosscheck verify stretch
  done
}

test_links_lead_to_a_sibling_and_no_further() {
  example
  mkdir -p contest/common
  mv stretch contest
  mv contest/stretch/input_validators/validate.py contest/common
  ln -s ../../common/validate.py contest/stretch/input_validators
  exits 0 crosscheck verify contest/stretch
  (cd contest && zip -qry ../both.zip stretch common && zip -qry ../alone.zip stretch)
  exits 0 crosscheck verify both.zip
  echo 4 >private
  ln -sf "$PWD/private" contest/stretch/data/sample/1.ans
  (cd contest && zip -qry ../outside.zip stretch common)
  for package in contest/stretch outside.zip; do
    exits 2 crosscheck verify $package
    has err '1.ans: this link leads outside'
  done
  (cd contest/stretch && zip -q ../../climbs.zip problem.yaml ../common/validate.py)
  exits 2 crosscheck verify climbs.zip
  has err 'outside the archive'
}

test_neither_side_sees_the_others_files() {
  legacy 'validation: custom'
  write stretch/output_validators/check.py 'import os, sys' "sys.exit(1 if os.path.exists('$PWD/stretch') else 42 if input() == '[]' else 43)"
  write look.py 'import glob' "print(glob.glob('$PWD/stretch') + glob.glob('/tmp/*') + glob.glob('/box/check*'))"
  exits 0 crosscheck judge stretch look.py
}

test_a_large_test_streams_and_can_be_had_whole() {
  legacy 'limits: {memory: 16}'
  rm stretch/data/secret/*
  { echo 40000000 && head -c 80000000 < <(yes 0); } >stretch/data/secret/large.in
  echo 1 >stretch/data/secret/large.ans
  exits 1 python3 -c 'import resource, subprocess, sys
code = subprocess.call(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=open("peak", "w"))
sys.exit(code)' crosscheck judge stretch $right --time-limit 30s --save saved --json
  holds '.submissions[0] | .verdict == "WA" and .memory_kib < 8000 and .counterexample.cut and (.counterexample.input | length < 70000)'
  (($(<peak) < 60000)) || fail "it took $(<peak) KiB"
  cmp saved/*.in stretch/data/secret/large.in
}

test_what_is_not_supported_is_refused_by_name() {
  legacy 'type: submit-answer'
  for command in "judge stretch $right" 'verify stretch' 'gen stretch --out tests' 'validate stretch /dev/null'; do
    # shellcheck disable=SC2086
    exits 2 crosscheck $command
    has err 'problem.yaml:1: submit-answer problems are not supported'
  done
}

test_gen_writes_a_packages_tests() {
  example
  exits 0 crosscheck gen stretch --out tests
  exits 0 crosscheck judge --tests tests $right
  has out '3 jury tests'
  echo mine >tests/sample-1.in
  exits 2 crosscheck gen stretch --out tests
  has tests/sample-1.in mine
}

test_verify_passes_on_all_that_export_writes() {
  both_pythons
  for problem in rook sacrifice queens; do
    for format in legacy 2025-09; do exits 0 crosscheck export $problem $format/$problem --format $format; done
    # The tests are the same in both formats, so the second needs only the small ones.
    diff -r -x '*.yaml' {legacy,2025-09}/$problem/data/secret
    rm -f 2025-09/$problem/data/secret/*-{shuffled,cover,random}.*
  done
  exits 0 crosscheck verify legacy/* 2025-09/* --json
  holds '.problems | length == 6 and all(.test_files == [] and .skipped == [] and (.submissions | length >= 3))'
  fixture sacrifice/mixed_case.cpp
  exits 0 crosscheck judge 2025-09/sacrifice mixed_case.cpp --expect WA
}

run_tests
