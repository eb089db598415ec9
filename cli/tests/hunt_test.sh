#!/usr/bin/env bash
# Hunting with no generator, shrinking, warm runs, and campaigns on a package.
# shellcheck disable=SC2119  # `doubling` needs no argument.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"

accepted=stretch/submissions/accepted
validator=stretch/input_validators/validate.py

# The example with only its sample, and a program that is wrong when every number is negative.
sample_only() {
  example
  rm stretch/data/secret/*
  mv stretch/submissions/wrong_answer/from_zero.c .
}

# Usage: spoiled CONDITION   Prints right.cpp, with a wrong output where that holds of the input's `text`.
spoiled() {
  cat right.cpp - <<END
#include <unistd.h>
#include <algorithm>
#include <string>
struct Spoiler { ~Spoiler() {
  std::string text(400, 0);
  text.resize(pread(0, text.data(), 400, 0));
  std::replace(text.begin(), text.end(), '\n', ' ');
  if ($1) write(1, "x", 1);
} } spoiler;
END
}

test_a_sample_and_a_validator_are_enough() {
  sample_only
  exits 1 crosscheck stress stretch from_zero.c --json --save found
  holds '.submissions[0] | .verdict == "WA" and (.input_format | contains("n 1..1000") and contains("a -100..100"))'
  holds '.submissions[0].counterexample | [.input, .expected, .actual, .validated] == ["1\n-1\n", "-1\n", "0\n", true]'
  holds '.submissions[0].message | contains("running.c, and") and contains("brute.py agrees")'
  equal "$(cat found/*.in found/*.ans)" $'1\n-1\n-1'
  exits 0 crosscheck stress stretch $accepted/running.c --cases 51 --json
  holds '.submissions[0].cases > 50'
  rm $accepted/brute.py
  exits 0 crosscheck stress stretch $accepted/running.c --cases 51
  says 'no answer was checked beyond'
}

test_without_a_validator_it_stays_within_the_examples_and_says_so() {
  sample_only
  mkdir tests
  printf '3\n4 -2 5\n' >tests/1.in
  printf '2\n-7 9\n' >tests/2.in
  exits 1 crosscheck stress --reference $accepted/brute.py --tests tests from_zero.c --json
  holds '.submissions[0] | .verdict == "SUSPECT" and (.counterexample | (.validated | not) and (.input | test("^2\n-[1-7] -[1-7]\n$")))'
}

test_a_hunt_with_almost_no_valid_input_is_no_pass() {
  sample_only
  printf 'import sys\nsys.exit(42 if sys.stdin.read() == """%s\n""" else 43)\n' "$(cat stretch/data/sample/1.in)" >$validator
  exits 3 crosscheck stress stretch from_zero.c --time 2s --json
  holds '.submissions[0] | .verdict == "ERROR" and (.message | contains("almost no valid input"))'
}

test_a_problem_with_few_inputs_can_be_passed() {
  mkdir tests
  for n in 2 5 7; do echo $n >tests/$n.in; done
  echo 'assert 1 <= int(input()) <= 9' >valid.py
  echo 'print(2 * int(input()))' | tee right.py >same.py
  exits 0 crosscheck stress --reference right.py --validator valid.py --tests tests same.py --json
  holds '.submissions[0].cases == 9'
}

test_a_generator_that_ignores_its_seed_is_no_pass() {
  mkdir tests
  echo 5 >tests/1.in
  echo 'print(5)' >generator.py
  echo 'print(2 * int(input()))' | tee right.py >same.py
  exits 3 crosscheck stress --reference right.py --generator generator.py same.py --time 1s --json
  has out 'same input from every seed'
  exits 3 crosscheck stress --reference right.py --generator generator.py --tests tests same.py --time 1s
  has out 'almost no valid input'
}

test_a_solution_that_is_left_out_is_named() {
  sample_only
  echo 'print(12345)' >$accepted/broken.py
  echo 'int main(' >$accepted/cut.c
  exits 1 crosscheck stress stretch from_zero.c --json
  holds '.submissions[0].message | test("broken.py, so it was left out") and test("cut.c could not be built")'
}

test_a_shrunk_test_keeps_the_flags_of_its_group() {
  sample_only
  echo 'output_validator_args: [float_tolerance, "50"]' >stretch/data/sample/test_group.yaml
  printf '3\n-5 -6 -7\n' >stretch/data/secret/1.in
  echo -5 >stretch/data/secret/1.ans
  exits 1 crosscheck judge stretch from_zero.c --json
  holds '.submissions[0] | .counterexample.shrunk_from > 0 and .reruns > 0 and .reruns_failed == .reruns'
}

test_shrinking_does_not_keep_a_program_from_its_dialect() {
  mkdir tests
  echo 1 >tests/1.in
  echo 90 >tests/2.in
  echo 'print(input())' >right.py
  # Under CPython it is right on both tests, though not on all that lies between them.
  echo 'import sys; n = int(input()); print(n if n == 1 or (n == 90 and "PyPy" not in sys.version) else 0)' >picky.py
  exits 0 crosscheck judge --reference right.py --tests tests picky.py --json
  holds '.submissions[0].dialect == "CPython"'
}

test_accepted_solutions_that_disagree_are_the_finding() {
  sample_only
  cp from_zero.c $accepted/also.c
  rm $accepted/brute.py
  edited 's/, best);/, best < 0 ? -200 : best);/' $accepted/running.c >third.c
  exits 3 crosscheck stress stretch third.c --cases 100 --json
  holds '.submissions[0] | .verdict == "ERROR" and .counterexample.validated and (.message | contains("also.c") and contains("running.c"))'
}

test_judge_shrinks_a_megabyte_to_a_few_lines() {
  sample_only
  rm $accepted/brute.py
  edit 's/<= 1000/<= 300000/' $validator
  python3 -c 'print(300000); print(*(-1 - i * i % 100 for i in range(300000)))' >stretch/data/secret/big.in
  echo -1 >stretch/data/secret/big.ans
  exits 1 crosscheck judge stretch from_zero.c --json
  holds '.submissions[0].counterexample | .test == "secret/big" and .input == "1\n-1\n" and .shrunk_from > 1000000 and .validated'
  exits 1 crosscheck judge stretch from_zero.c --json --shrink-time 0s
  holds '.submissions[0].counterexample | .shrunk_from == 0 and (.input | startswith("300000\n"))'
}

test_a_failure_only_ever_comes_from_a_fresh_process() {
  doubling
  write tests/1.in 500000
  echo 'assert 1 <= int(input()) <= 10**6' >valid.py
  # Only a warm process has descriptor 6. One program spoils answers there, and one elsewhere. Most
  # answers stay right, or the trial of a new warm process would reject it and none would run warm.
  for condition in 'warm:>= 0' 'fresh:< 0'; do
    write "${condition%:*}.c" '#include <fcntl.h>' '#include <stdio.h>' \
      "int main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n + (n % 16 == 11 && fcntl(6, F_GETFD) ${condition#*:})); }"
  done
  hunt=(crosscheck stress --reference p/submissions/accepted/right.c --validator valid.py --tests tests --json)
  exits 1 "${hunt[@]}" fresh.c
  # The first 512 inputs are fresh. After those it is at times wrong when warm, and right when run again.
  exits 0 "${hunt[@]}" warm.c --cases 1200
  holds '.submissions[0].cases >= 1200'
}

test_a_hunt_gives_the_same_result_warm_and_fresh() {
  fixture queens/right.cpp queens/x_ray.py
  # It is wrong on few boards, so that it fails long after its first 512 fresh runs.
  spoiled 'text.starts_with("c2 e") && text.ends_with("5 ")' >rare.cpp
  for flag in --no-warm --seed=1; do
    for source in rare.cpp x_ray.py; do
      exits 1 crosscheck stress queens $source $flag --shrink-time 0 --json
      [[ $source == *.py ]] || holds '.submissions[0].cases > 600'
      jq -c '.submissions[0] | [.verdict, .cases, .wrong, .counterexample.input]' out >>"./$flag"
    done
  done
  cmp ./--no-warm ./--seed=1
}

test_a_quick_queens_program_is_screened_on_more_boards() {
  fixture queens/right.cpp
  exits 0 crosscheck judge queens right.cpp --json
  holds '.submissions[0] | .cases == 500 and .screened == 20000 and (.message | contains("screened on 20,000 more"))'
  crosscheck gen queens --cases 3000 --out boards >/dev/null
  board=$(tr '\n' ' ' <boards/2999-random.in)
  spoiled "text == \"$board\"" >rare.cpp
  exits 1 crosscheck judge queens rare.cpp --json
  holds '.submissions[0] | .verdict == "WA" and .wrong == 1 and (.message | contains("passes the first 500"))'
}

test_a_campaign_on_a_package_finds_replays_merges_and_promotes() {
  sample_only
  package="my \$problem"
  mv stretch "$package"
  exits 0 crosscheck fuzz "$package" --time 2s --dir clean --shard 1/2 --json
  holds '.targets | length == 1 and .[0].comparisons > 0 and .[0].corpus_files > 1'
  cp from_zero.c "$package/submissions/accepted"
  exits 1 crosscheck fuzz "$package" --time 4s --dir other --shard 2/2 --json
  holds '.targets[0].findings | length == 1 and (.[0] | .key == "from_zero.c-WA" and .reproducible and .counterexample.input == "1\n-1\n")'
  exits 1 bash -c "$(jq -r '.targets[0].findings[0].replay' out)"
  exits 1 crosscheck fuzz --dir all --merge clean --merge other --minimize --json
  holds '.targets | length == 1 and (.[0].findings | length == 1)'
  exits 0 crosscheck verify "$package"
  exits 0 crosscheck fuzz --promote all/*/findings/*
  equal "$(cat "$package"/data/secret/*.{in,ans})" $'1\n-1\n-1'
  exits 1 crosscheck verify "$package"
  rm "$package/submissions/accepted/from_zero.c"
  exits 0 crosscheck fuzz "$package" --time 1s --dir all --json
  holds '.targets[0] | .findings == [] and (.fixed | length == 1)'
  rm "$package/submissions/accepted/brute.py"
  exits 2 crosscheck fuzz "$package" --time 1s --dir all
  has err 'only one accepted solution'
}

run_tests
