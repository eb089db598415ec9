# shellcheck shell=bash
# Sound packages for the tests of `audit`.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
only_cpython

# Usage: plant PACKAGE [FILE SED_SCRIPT]   Makes it as p, with that fault.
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
