#!/usr/bin/env bash
# Statements, input-format files, and a contestant's own folder.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
only_cpython

pairs() {
  cp -L "$runfiles"/examples/pairs/* . && chmod u+w ./*
  edited 's/seen\[a + k\]/(k ? seen[a + k] : 0)/' fast.cpp >right.cpp
}

# A list's greatest number. wrong.py fails from 7 numbers on.
greatest() {
  write right.py 'input()' 'print(max(map(int, input().split())))'
  write wrong.py 'input()' 'print(max(map(int, input().split()[:6])))'
}

test_pasted_text_is_enough_for_a_verdict_on_one_case() {
  pairs
  exits 1 crosscheck stress --statement problem.txt --reference brute.py fast.cpp --json
  holds '.submissions[0] | .verdict == "WA" and .unread == [] and (.counterexample | .validated_by == "statement" and .input == "1\n2 0\n1 1\n")'
  exits 1 crosscheck judge --statement problem.txt --reference right.cpp fast.cpp right.cpp --cases 20 --json
  equal "$(verdicts)" 'fast.cpp WA,right.cpp AC'
  holds '.submissions[1].cases == 21'
}

test_a_sentence_that_is_not_understood_makes_a_failure_suspect() {
  pairs
  edit 's/^Output$/It is guaranteed that the array is <b>tidy.\nOutput/;T;:rest;n;b rest' problem.txt
  exits 1 crosscheck stress --statement problem.txt --reference brute.py fast.cpp --html page.html
  has out SUSPECT
  has out '- It is guaranteed that the array is <b>tidy.'
  has page.html 'is &lt;b&gt;tidy'
  exits 0 crosscheck infer --statement problem.txt
  has out '# - It is guaranteed that the array is <b>tidy.'
  edited 's/k 0\.\./k 1../' out >problem.format
  exits 0 crosscheck stress --input-format problem.format --statement problem.txt --reference brute.py fast.cpp --cases 200
  edit 's/k 1\.\./k 0../' problem.format
  exits 1 crosscheck stress --input-format problem.format --reference brute.py fast.cpp --json
  holds '.submissions[0] | .verdict == "WA" and .counterexample.validated_by == "format"'
  exits 0 crosscheck judge --statement problem.txt --reference brute.py fast.cpp
  has out 'no input was made up'
}

test_a_pass_says_what_was_tried() {
  pairs
  cp right.cpp reference.cpp
  exits 0 crosscheck stress --statement problem.txt --reference reference.cpp right.cpp --cases 50 --json
  holds '.submissions[0] | (.summary | test("but t only up to [0-9]+ of 10,000")) and .largest_input_bytes > 20'
  holds '.submissions[0].reached[1] | .name == "n" and .low == 2 and .high == 200000 and .tried_low == 2 and .tried_high < 100'
  edit 's/≤104/≤103/;s/⋅105/⋅103/' problem.txt
  edit 's/<< pairs/<< pairs + (t == 1000)/' right.cpp
  exits 1 crosscheck stress --statement problem.txt --reference reference.cpp right.cpp --shrink-time 0s --json
  holds '.submissions[0].counterexample.input | startswith("1000\n")'
}

test_gen_goes_from_small_inputs_to_the_bounds_and_validate_agrees() {
  pairs
  exits 0 crosscheck gen --statement problem.txt --cases 10 --out made
  equal "$(find made -name '*.in' | wc -l) $(find made -name '*.ans' | wc -l)" '10 0'
  head -qn 2 made/*.in >starts
  has starts 10000
  has starts "200000 "
  for input in made/*.in; do exits 0 crosscheck validate --statement problem.txt "$input"; done
  exits 0 crosscheck gen --statement problem.txt --reference right.cpp --cases 3 --out answered
  exits 0 crosscheck judge --tests answered right.cpp
  write bad.in 1 '2 5' '1 0'
  exits 1 crosscheck validate --statement problem.txt bad.in
  has err 'bad.in:3: a = 0 is outside 1..10^9'
  write bad.format 'n 1..5' 'a[m] 1..5'
  exits 2 crosscheck validate --input-format bad.format bad.in
  has err 'bad.format:2:3: no value'
}

test_the_statement_says_how_to_judge() {
  write problem.md 'Time limit: 100 ms' '## Input' 'The line has n (1 <= n <= 9).' '## Output' 'A third, with a relative error of 1e-3.' \
    '## Sample Input' 1 '## Sample Output' 0.333333
  write third.py 'print(int(input()) / 3)'
  write slow.py 'import time' 'while time.process_time() < 1.5: pass' 'print(int(input()) / 3)'
  exits 1 crosscheck judge --statement problem.md slow.py third.py --json
  equal "$(verdicts)" 'slow.py TLE,third.py AC'
  edit 's/^A third/Print any of them/' problem.md
  exits 2 crosscheck stress --statement problem.md --reference third.py slow.py
  has err 'give --checker'
}

test_a_package_without_a_validator_uses_its_statement() {
  example
  rm -r stretch/input_validators stretch/data/secret/*
  write stretch/statement/problem.en.md '## Input' 'The first line has n (1 <= n <= 1000). The next has n integers between -100 and 100.'
  exits 1 crosscheck stress stretch stretch/submissions/wrong_answer/from_zero.c --json
  holds '.submissions[0].counterexample | .validated_by == "statement" and .input == "1\n-1\n"'
  exits 0 crosscheck infer stretch
  has out 'a -100..100'
  write small.format 'n 1..2' 'a[n] -100..100'
  exits 1 crosscheck verify stretch --input-format small.format
  has out 'the input format rejects line 1'
}

test_one_sample_is_enough_and_the_hunt_goes_beyond_it() {
  greatest
  write tests/1.in 4 '2 4 3 1'
  write tests/1.ans 4
  exits 1 crosscheck stress --reference right.py --tests tests wrong.py --json
  holds '.submissions[0] | .verdict == "SUSPECT" and (.message | contains("assumed n 1..")) and
    (.counterexample.input | split("\n") | .[0] == "7" and (.[1] | split(" ") | sort == ["1","2","3","4","5","6","7"]))'
  write three/1.in '6 6 4'
  write sum.py 'print(sum(map(int, input().split())))'
  exits 0 crosscheck stress --reference sum.py --tests three sum.py --cases 100
}

test_a_contestants_folder_works_as_it_is() {
  greatest
  local tests='"tests": [{"id": 1, "input": "7\r\n1 1 1 1 1 1 2", "output": "2"}, {"input": "", "output": ""}]'
  for place in test/sample-1 in1.txt companion.json .cph/.wrong.py_0f.prob; do
    rm -rf mine && mkdir mine && cp wrong.py /bin/true mine && mv mine/true mine/a.out
    case $place in
      test/*) write mine/$place.in 7 '1 1 1 1 1 1 2' && write mine/$place.out 2 ;;
      in1.txt) write mine/in1.txt 7 '1 1 1 1 1 1 2' && write mine/ans1.txt 2 ;;
      *) write mine/$place "{\"timeLimit\": 1000, $tests}" && write mine/.cph/.other.py_0f.prob '{"tests": [{"input": "1"}]}' ;;
    esac
    [[ $place != *.json ]] || rm -r mine/.cph
    for flags in '' '--tests mine'; do
      # shellcheck disable=SC2086  # None, or two words.
      exits 1 crosscheck stress --reference right.py $flags mine/wrong.py --shrink-time 0s --json
      holds '.submissions[0].counterexample.validated_by == "test"'
    done
  done
}

test_a_generator_takes_arguments_and_is_not_joined_by_unvouched_inputs() {
  greatest
  write 'my gen.py' 'import sys' 'n, seed = map(int, sys.argv[1:])' 'print(n)' 'print(*range(seed, seed + n))'
  write tests/1.in 8 '9 1 1 1 1 1 1 1'
  exits 0 crosscheck stress --reference right.py --generator 'my gen.py 5' --tests tests wrong.py --cases 40
  exits 1 crosscheck stress --reference right.py --generator 'my gen.py {seed} 5' wrong.py --json
  holds '.submissions[0].counterexample.validated_by == "generator"'
}

run_tests
