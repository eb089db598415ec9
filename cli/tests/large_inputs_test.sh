#!/usr/bin/env bash
# Hunts for time-outs, crashes and undefined behaviour, which need no reference.
# shellcheck disable=SC2119  # `doubling` needs no argument.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
only_cpython

# Usage: list_program FILE LINE...   The lines follow the reading of n and of the array a.
list_program() {
  write "$1" '#include <stdio.h>' "int a[${room:-200000}];" 'int main() {' '  int n;' '  scanf("%d", &n);' \
    '  for (int i = 0; i < n; i++) scanf("%d", &a[i]);' "${@:2}" '}'
}

list_problem() {
  write p.format 'n  1..200000' 'a[n]  1..10^9'
  hunt=(crosscheck stress --input-format p.format --time-limit 300ms)
}

test_a_quadratic_program_is_too_slow_by_the_statement_alone() {
  cp -L "$runfiles"/examples/pairs/{problem.txt,quadratic.cpp} .
  exits 1 crosscheck stress --statement problem.txt quadratic.cpp --time-limit 500ms --json --save found --html page.html
  holds '.submissions[0] | .verdict == "TLE" and .reruns_failed == 2 and .growth.name == "n" and .slowest.bytes > 1000000'
  holds '.submissions[0].counterexample | .validated_by == "statement" and (.recipe | startswith("t = 1, n = 200,000"))'
  holds '.submissions[0].message | contains("Time grows") and (contains("never ends") | not)'
  exits 0 crosscheck validate --statement problem.txt found/*.in
  equal "$(find found -type f | wc -l)" 1
  has page.html 'aria-label="Time against input size"'
  has page.html '<path class=growth'
}

test_undefined_behaviour_is_suspect_until_an_output_is_wrong() {
  list_problem
  list_program sum.c '  int sum = 0;' '  for (int i = 0; i < n; i++) sum += a[i];' '  printf("%d\n", sum > 0 || n > 0);'
  exits 1 "${hunt[@]}" sum.c --time 2s --json
  holds '.submissions[0] | .verdict == "SUSPECT" and (.hints[0] | .line == 8 and (.text | contains("signed integer overflow")))'
  holds '.submissions[0] | .counterexample.validated and (.counterexample.input | length < 50) and (.summary | startswith("undefined"))'
  "${hunt[@]}" sum.c --json >out 2>err &
  eventually grep -q 'Ctrl-C shows it now' err
  kill -TERM $!
  wait $! || holds '.submissions[0].verdict == "SUSPECT"'
  holds .interrupted
  exits 1 "${hunt[@]}" sum.c --time 2s --sanitize --json
  holds '.submissions[0].verdict == "RE"'
}

test_a_slow_brute_force_hides_no_small_array() {
  list_problem
  write brute.py 'n = int(input())' 'if n > 60: raise RecursionError' 'print(n)'
  room=100005 list_program small.c '  printf("%d\n", n);'
  exits 1 "${hunt[@]}" --reference brute.py small.c --time 3s --json
  holds '.submissions[0] | .hints[0].line == 6 and (.counterexample.recipe | test("^n = [12][0-9]{2},"))'
}

test_a_pass_says_that_no_answer_was_checked_and_keeps_the_slowest_input() {
  list_problem
  list_program any.c '  puts("42");'
  exits 0 "${hunt[@]}" any.c --slowest --time 2s --save found --json
  holds '.submissions[0] | (.summary | endswith("no answer was checked")) and .unchecked == .cases and .reached[0].tried_high == 200000'
  holds ".submissions[0].slowest | .bytes == $(cat found/*.in | wc -c) and (.recipe | startswith(\"n = \"))"
  mv out shard.json
  exits 0 crosscheck merge shard.json
  says 'no answer was checked'
  says 'The slowest input: n = '
  exits 2 "${hunt[@]}" any.c --slowest --cases 5
  exits 0 crosscheck stress rook "$runfiles/examples/submissions/rook/one_line.py" --slowest --time 1s --save found
  says 'It is saved as found/one_line-'
}

test_hash_tables_meet_keys_that_collide() {
  list_problem
  write count.cpp '#include <cstdio>' '#include <unordered_set>' \
    'int main() { std::unordered_set<int> seen; for (int a; scanf("%d", &a) == 1;) seen.insert(a); printf("%zu\n", seen.size()); }'
  exits 1 "${hunt[@]}" count.cpp --time-limit 1s --json
  holds '.submissions[0] | .verdict == "TLE" and (.counterexample.recipe | endswith("colliding in std::unordered_map"))'
  for table in 'dict.fromkeys' set; do
    write count.py 'input()' "print(len($table(map(int, input().split()))))"
    exits 1 "${hunt[@]}" count.py --json
    holds '.submissions[0] | .verdict == "TLE" and (.counterexample.recipe | contains("colliding in Python"))'
  done
}

test_a_size_that_the_validator_does_not_bound_gives_no_timeout() {
  write tests/1.in 3 '1 2 1'
  list_program slow.c '  for (volatile long i = 0; i < 1L * n * n; i++) continue;'
  write valid.c '#include <stdio.h>' 'int main() { int n = 0, a; scanf("%d", &n); if (n < 1) return 1;' \
    'for (; n > 0; n--) if (scanf("%d", &a) != 1 || a < 0 || a > 9) return 1; return scanf("%d", &a) == 1; }'
  exits 0 crosscheck stress --tests tests --validator valid.c slow.c --cases 1100
  says 'warning: no bound on n was found in the validator'
}

test_the_statement_reaches_sizes_that_the_validator_hides() {
  doubling
  write p/problem_statement/problem.en.tex '\section*{Input}' \
    'The line has n (7 <= n <= 199997). It is a whole number of weeks.' 'The next line has n integers a_i (1 <= a_i <= 9).'
  rm -r p/submissions
  for group in sample secret; do write p/data/$group/1.in 7 '1 2 3 4 5 6 7' && write p/data/$group/1.ans 7; done
  write p/input_validators/v.c '#include <stdio.h>' 'int main() { int n = 0, a; scanf("%d", &n); if (n < 7 || n > 199997 || n % 7) return 43;' \
    'for (; n > 0; n--) if (scanf("%d", &a) != 1 || a < 1 || a > 9) return 43; return scanf("%d", &a) == 1 ? 43 : 42; }'
  list_program slow.c '  for (volatile long i = 0; n > 100000 && i < 1L * n * n; i++) continue;' '  printf("%d\n", n);'
  exits 1 crosscheck stress p slow.c --time-limit 200ms --time 20s --shrink-time 0s --json
  holds '.submissions[0] | .verdict == "TLE" and (.counterexample.recipe | startswith("n = 199,997"))'
}

test_a_deep_tree_breaks_recursion() {
  write p.format 'n  2..100000' 'p[n-1]  p 1..index'
  write depth.py 'n = int(input())' 'p = [0, 0] + list(map(int, input().split()))' \
    'def depth(v): return 0 if v == 1 else 1 + depth(p[v])' 'print(depth(n))'
  exits 1 crosscheck stress --input-format p.format depth.py --shrink-time 2s --json
  holds '.submissions[0] | .verdict == "RE" and .hints[0].line == 3 and (.message | contains("RecursionError"))'
}

test_inputs_past_the_limit_are_left_out_and_memory_stays_low() {
  write p.format 'n  1..20000' 'n times:' '  s  n of [.#]'
  write skim.c 'int main() { return 0; }'
  exits 0 python3 -c 'import resource, subprocess, sys
code = subprocess.call(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=open("kib", "w"))
sys.exit(code)' crosscheck stress --input-format p.format skim.c --slowest --time 3s --json
  holds '.submissions[0].largest_input_bytes > 50000000 and (.warnings[0] | contains("64 MiB"))'
  (($(<kib) < 500 * 1024)) || fail "it took $(<kib) KiB"
}

test_a_generator_and_samples_with_several_answers_need_no_reference() {
  write gen.py 'import sys' 'print(int(sys.argv[1]) % 1000)'
  write crash.py 'print(1 // (int(input()) - 7))'
  exits 1 crosscheck stress --generator gen.py crash.py --json
  holds '.submissions[0] | .verdict == "RE" and (.counterexample | .input == "7\n" and .validated_by == "generator" and (.has_answer | not))'
  write problem.txt Input 'The line has n (1 <= n <= 50).' Output 'Print any divisor of n.' 'Sample Input' 6 'Sample Output' 3
  write one.py 'print(1)'
  exits 0 crosscheck stress --statement problem.txt one.py --json
  holds '.submissions[0].summary | endswith("no answer was checked")'
}

run_tests
