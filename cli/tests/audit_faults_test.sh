#!/usr/bin/env bash
# Plants one fault at a time in a sound package, and expects `audit` to find it. Each runs only the
# check that should, unless WHOLE_AUDIT gives the time for a whole audit.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
only_cpython

# Usage: finds CHECK KIND certain|doubtful TEXT
finds() {
  local status=0 how=(--only "$1" --time "${seconds:-20}")
  [[ -z ${WHOLE_AUDIT:-} ]] || how=(--time "$WHOLE_AUDIT")
  crosscheck audit p "${how[@]}" --json >out 2>err || status=$?
  holds "any(.problems[0].findings[]; .kind == \"$2\" and .certain == (\"$3\" == \"certain\") and (.message + .statement | contains(\"$4\")))"
  [[ $3 != certain ]] || equal $status 1
  echo "found $2: $4"
}

# Usage: plant PACKAGE FILE SED_SCRIPT
plant() {
  rm -rf p
  case $1 in
    roads) roads ;;
    means) means ;;
    *) cp -rL "$runfiles/examples/$1" p && chmod -R u+w p ;;
  esac
  (($# == 1)) || edit "$3" "p/$2"
}

# The farthest town from town 1 in a tree, and the way there.
roads() {
  write p/problem.yaml 'validation: custom' 'limits: {time_limit: 1}'
  write p/problem_statement/problem.en.md '## Input' 'The first line contains an integer n (2 <= n <= 1000).' \
    'Each of the next n-1 lines contains two integers u and v (1 <= u, v <= n).' 'The edges form a tree.' \
    '## Output' 'Print the number of towns on a longest path from town 1, and then these towns.'
  write p/input_validators/v.cpp '#include <cstdio>' '#include <cstdlib>' 'int up[1002];' 'int top(int v) { return up[v] ? top(up[v]) : v; }' \
    'int get(int low, int high, int end) { int x = 0, c = getchar();' '  if (c == 48) exit(43);' \
    '  for (; c >= 48 && c < 58 && x < 9999; c = getchar()) x = 10 * x + c - 48;' '  if (x < low || x > high || c != end) exit(43); return x; }' \
    'int main() { int n = get(2, 1000, 10);' '  for (int i = 1; i < n; i++) { int u = get(1, n, 32), v = get(1, n, 10);' \
    '    if (top(u) == top(v)) return 43;' '    if (top(u) != top(v)) up[top(u)] = top(v); }' '  return getchar() == EOF ? 42 : 43; }'
  write p/output_validators/check.c '#include <stdio.h>' '#include <stdlib.h>' 'char road[1001][1001]; int seen[1001];' \
    'int get(FILE* f) { char w[20], *end; if (fscanf(f, "%19s", w) != 1) exit(43); long x = strtol(w, &end, 10); if (*end || labs(x) > 1e9) exit(43); return x; }' \
    'int main(int c, char** v) { FILE* in = fopen(v[1], "r"); int n = get(in), k = get(stdin), at = 1; char more;' \
    '  for (int i = 1; i < n; i++) { int a = get(in), b = get(in); road[a][b] = road[b][a] = 1; }' \
    '  if (k != get(fopen(v[2], "r"))) return 43;' '  if (get(stdin) != 1) return 43;' \
    '  for (seen[1] = 1; --k > 0;) { int to = get(stdin);' '    if (to < 1 || to > n) return 43;' \
    '    if (seen[to]++ || !road[at][to]) return 43;' '    at = to; }' '  return scanf(" %c", &more) == 1 ? 43 : 42; }'
  write p/submissions/accepted/walk.c '#include <stdio.h>' 'int n, u[1000], v[1000], from[1001], depth[1001], far = 1;' \
    'void walk(int at, int d) { depth[at] = d; if (d > depth[far]) far = at;' \
    '  for (int i = 1; i < n; i++) { int to = u[i] == at ? v[i] : v[i] == at ? u[i] : 0; if (to && !depth[to]) from[to] = at, walk(to, d + 1); } }' \
    'void show(int at) { if (at != 1) show(from[at]); printf(at == 1 ? "%d" : " %d", at); }' \
    'int main() { scanf("%d", &n); for (int i = 1; i < n; i++) scanf("%d%d", u + i, v + i);' \
    '  walk(1, 1); printf("%d\n", depth[far]); show(far); puts(""); }'
  roads_test sample/1 3 '1 2 4' 4 '1 2' '3 1' '2 4'
  roads_test secret/pair 2 '1 2' 2 '2 1'
  roads_test secret/fork 4 '1 3 5 2' 6 '5 2' '1 3' '4 1' '3 5' '6 3'
  roads_test secret/path 1000 "$(seq -s ' ' 1000)" 1000 "$(paste -d ' ' <(seq 999) <(seq 2 1000))"
}
roads_test() { write "p/data/$1.ans" "$2" "$3" && write "p/data/$1.in" "${@:4}"; }

# The mean of a stretch of each list, with a bound on the sum of their lengths.
means() {
  write p/problem.yaml 'validator_flags: float_tolerance 1e-6' 'limits: {time_limit: 0.4}'
  write p/problem_statement/problem.en.md '## Input' 'The first line contains the number of test cases t (1 <= t <= 100).' \
    'The first line of each test case contains three integers n, l and r (1 <= l <= r <= n <= 50000).' \
    'The second line contains n integers a_i (0 <= a_i <= 10^9).' 'The sum of n over all test cases does not exceed 50000.' \
    '## Output' 'Print the mean of a_l to a_r, with an absolute or relative error of at most 10^-6.'
  write p/input_validators/v.ctd 'INT(1, 100, t) NEWLINE SET(all = 0)' 'REP(t) INT(1, 50000, n) SPACE INT(1, n, l) SPACE INT(l, n) NEWLINE' \
    'REP(n, SPACE) INT(0, 10^9) END NEWLINE SET(all = all + n) END' 'ASSERT(all <= 50000)'
  write p/submissions/accepted/sum.c '#include <stdio.h>' 'int t, n, l, r, a[50001];' 'int main() {' '  for (scanf("%d", &t); t--;) {' \
    '    long sum = 0;' '    scanf("%d%d%d", &n, &l, &r);' '    for (int i = 1; i <= n; i++) scanf("%d", a + i);' \
    '    for (int i = l; i <= r; i++) sum += a[i];' '    printf("%.9f\n", sum / (r - l + 1.0));' '  }' '}'
  write p/submissions/accepted/slice.py 'for _ in range(int(input())):' '    n, l, r = map(int, input().split())' \
    '    a = list(map(int, input().split()))[l - 1:r]' '    print(f"{sum(a) / len(a):.9f}")'
  write p/submissions/time_limit_exceeded/slow.py 'for _ in range(int(input())):' '    n, l, r = map(int, input().split())' \
    '    a = list(map(int, input().split()))' '    sums = [sum(a[:i]) for i in range(n + 1)]' '    print((sums[r] - sums[l - 1]) / (r - l + 1))'
  write p/data/sample/1.in 2 '3 1 2' '1 2 9' '4 2 4' '5 0 7 1'
  write p/data/secret/high.in 1 '2 2 2' '7 1000000000'
  write p/data/secret/many.in 100 "$(for i in $(seq 100); do printf '1 1 1\n%s\n' "$i"; done)"
  write p/data/secret/long.in 1 '50000 49999 50000' "$(seq -s ' ' 50000)"
  local input
  for input in p/data/*/*.in; do python3 p/submissions/accepted/slice.py <"$input" >"${input%.in}.ans"; done
}

test_sound_packages_have_no_certain_fault() {
  for package in shopping roads means guess; do
    plant $package
    exits 0 crosscheck audit p --time "${WHOLE_AUDIT:-30}" --json
    holds 'all(.problems[0].checks[]; .done != []) and all(.problems[0].findings[]; .certain == false)'
  done
}

check=output_validator/check.cpp
test_a_checker_that_accepts_too_much() {
  seconds=6
  plant shopping $check '/no such item/d'
  finds checker checker-accepts certain 'which the input does not have'
  plant shopping $check 's/Require(bought.insert(name).second, .*/bought.insert(name);/'
  finds checker checker-accepts doubtful 'an item is repeated'
  plant shopping $check '/text after the end/d'
  finds checker checker-accepts certain 'after its end'
  plant shopping $check 's/Require(static_cast<bool>(std::cin >> name), .*/if (!(std::cin >> name)) break;/'
  finds checker checker-accepts certain 'without its last'
  plant shopping $check 's/Require(count == best,/Require(count == best || count == "impossible",/'
  finds checker checker-accepts certain 'where there is an answer'
  plant shopping $check 's/std::cin >> count;/if (!(std::cin >> count)) return 42;/'
  finds checker checker-accepts certain 'an empty output'
  plant roads output_validators/check.c 's/if (k != get(.*/if (k < 1) return 43;/'
  finds checker checker-accepts doubtful 'one item less'
  plant roads output_validators/check.c 's/labs(x) > 1e9/0/'
  finds checker checker-accepts doubtful '429496'
}

test_a_checker_of_real_numbers() {
  seconds=4
  plant means problem.yaml 's/validator_flags.*/validation: custom/'
  write p/output_validators/check.py 'import sys' 'try: got = list(map(float, sys.stdin.read().split()))' 'except ValueError: sys.exit(43)' \
    'want = list(map(float, open(sys.argv[2]).read().split()))' \
    'sys.exit(43 if len(got) != len(want) or any(abs(a - b) > 1e-6 * max(1, b) for a, b in zip(got, want)) else 42)'
  finds checker checker-accepts certain 'nan in place of'
  plant means problem.yaml '/validator_flags/d'
  finds checker checker-rejects certain 'a quarter of what the statement allows'
  plant means problem.yaml 's/1e-6/1e-2/'
  finds checker checker-accepts doubtful '100 times'
}

test_a_checker_that_fails_or_minds_spacing() {
  seconds=12
  plant shopping $check 's/Require(count == best, .*/Require(count == best || std::stoi(count) == -7, "");/'
  finds checker checker-fails certain 'signal 6'
  plant roads output_validators/check.c 's/to < 1 ||/to < -9 ||/'
  finds checker checker-fails certain 'has undefined behaviour'
  plant roads output_validators/check.c 's/!= 1) exit(43); long/!= 1) for (volatile int i = 0;; i++) {} long/'
  finds checker checker-fails certain 'takes more than'
  seconds=4
  plant roads output_validators/check.c 's/return scanf.*/return getchar() == 10 \&\& getchar() == EOF ? 42 : 43; }/'
  finds checker checker-rejects certain 'a right output with'
  plant guess output_validator/interactor.py 's/not line.isdigit() or //'
  finds checker checker-fails certain 'ValueError'
}

test_a_validator_that_accepts_too_much() {
  local v=input_validators/validate.py
  plant shopping $v 's/n <= 100000/n <= 100001/'
  finds validator validator-accepts certain 'n = 100001'
  plant shopping $v '/a name is repeated/d'
  finds validator validator-accepts certain 'All names are distinct'
  plant shopping $v 's/\[a-z\]/[a-zA-Z]/'
  finds validator validator-accepts certain 'lowercase English letters'
  plant shopping $v 's/1,8/1,9/'
  finds validator validator-accepts certain 'len(s) = 9'
  plant shopping $v '/text after the end/d'
  finds validator validator-accepts certain 'after the end'
  plant roads input_validators/v.cpp '/c == 48/d'
  finds validator validator-accepts certain 'a zero in front'
  plant roads input_validators/v.cpp 's/c != end/c > 32/'
  finds validator validator-accepts certain 'a tab for a space'
  plant roads input_validators/v.cpp 's/if (top(u) == top(v))/if (u == v)/'
  finds validator validator-accepts certain 'The edges form a tree'
  plant means input_validators/v.ctd 's/all <= 50000/all <= 50001/'
  finds validator validator-accepts certain 'a sum of 50001'
  plant means input_validators/v.ctd 's/INT(l, n)/INT(1, n)/'
  finds validator validator-accepts certain '1 <= l <= r <= n'
}

test_a_validator_that_rejects_too_much() {
  plant means input_validators/v.ctd 's/INT(1, 100, t)/INT(1, 99, t)/'
  rm p/data/secret/many.*
  finds validator validator-rejects certain 't <= 100'
  plant roads input_validators/v.cpp 's/get(2, 1000/get(3, 1000/'
  rm p/data/secret/pair.*
  finds validator validator-rejects certain 'n >= 2'
}

test_weak_tests() {
  seconds=10
  plant roads
  rm p/data/secret/path.*
  finds tests bound-not-reached doubtful 'n only goes up to 6, and its bound is 1000'
  plant roads
  for ending in in ans; do cp p/data/secret/fork.$ending p/data/secret/spoon.$ending; done
  finds tests same-tests certain 'secret/spoon is the same as secret/fork'
  plant means
  finds tests weak-tests doubtful '`int sum = 0;`'
}

test_faulty_accepted_solutions() {
  plant means submissions/accepted/slice.py 's/sum(a) \/ len(a)/sum(set(a)) \/ len(set(a))/'
  finds accepted accepted-wrong certain 'slice.py disagrees with'
  plant means submissions/accepted/slice.py 's/sum(a) \/ len(a)/sum(a) \/ len(a) * sum(a) \/ sum(a)/'
  finds accepted accepted-wrong certain 'slice.py crashes: ZeroDivisionError'
  plant means submissions/accepted/sum.c 's/a\[50001\]/a[50000]/'
  finds accepted accepted-wrong doubtful 'has undefined behaviour: main.c:7'
  plant means submissions/accepted/slice.py 's/sum(a) \/ len(a)/sum(x \/ a.count(x) * a.count(x) for x in a) \/ len(a)/'
  finds accepted accepted-slow certain 'twice the limit'
}

test_a_time_limit_that_is_too_close() {
  plant means
  cp p/submissions/accepted/sum.c p/submissions/time_limit_exceeded/
  finds time-limit time-limit certain 'is meant to be too slow'
  plant means submissions/accepted/sum.c 's/^int main() {/#include <time.h>\n& while (clock() < CLOCKS_PER_SEC * 0.25) {}/'
  finds time-limit time-limit doubtful 'should be at least 2 times that'
}

run_tests
