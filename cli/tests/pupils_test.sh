#!/usr/bin/env bash
# The mistakes that pupils make: what is said of their outputs, and the fixes that they get.
# shellcheck disable=SC2119  # `doubling` needs no argument.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
only_cpython

# The sum of the squares of the odd numbers up to n, and their count.
squares() {
  write right.c '#include <stdio.h>' 'int main() {' '  int n, total = 0, odd = 0;' '  scanf("%d", &n);' \
    '  for (int i = 1; i <= n; i++) {' '    if (i % 2 == 0) continue;' '    total += i * i;' '    odd++;' '  }' \
    '  printf("%d %d\n", total, odd);' '}'
  local test
  for test in 1:'1 1' 4:'10 2' 5:'35 3' 8:'84 4'; do write "tests/${test%:*}.in" "${test%:*}" && write "tests/${test%:*}.ans" "${test#*:}"; done
  write n.format 'n 1..40'
}

# Usage: pupil FILE LINE...   The lines stand between the reading and the end.
pupil() {
  write "$1" '#include <stdio.h>' 'int main() {' '  int size, k, sum = 0, count = 0;' '  scanf("%d", &size);' "${@:2}" '}'
}
loop='  for (k = 1; k <= size; k += 2)'
show='  printf("%d %d\n", sum, count);'

# Usage: fix FILE [OPTION...]   Leaves the lines of the fix in `lines`, once its source has passed.
fix() {
  exits 1 crosscheck judge --tests tests --reference right.c --input-format n.format --cases 5 --suggest-time 3m --json "$@"
  lines=$(jq -c '.submissions[0].suggestion.edits | map(.line)' out)
  jq -j .submissions[0].suggestion.source out >"mended.${1#*.}"
  crosscheck judge --reference right.c --input-format n.format "mended.${1#*.}" >/dev/null
}

test_a_class_is_told_and_grouped_by_what_is_wrong_with_its_outputs() {
  write tests/1.in 2 '1 2' '7 4'
  write tests/1.ans 'Mean 1.50' 'Mean 5.50'
  local read='means = [sum(map(int, input().split())) / 2 for _ in range(int(input()))]'
  write class/ana.py 'print("How many?")' "$read" 'for m in means: print(f"Mean {m:.2f}")'
  write class/bo.py "$read" 'for m in means: print(f"Mean {m:.2f}\nok")'
  write class/cy.py "$read" 'for m in means: print(f"{m:.2f}")'
  write class/di.py "$read" 'for m in means[::-1]: print(f"Mean {m:.2f}")'
  write class/ed.py "$read" 'for m in means: print(f"MEAN {m:.2f}")'
  write class/fe.py "$read" 'for m in means: print("Mean", m)'
  write class/gu.py "$read" 'print(f"Mean {means[0]:.2f}")'
  write class/hu.py "$read" 'for m in means: print(f"Mean {m + 1:.2f}")'
  exits 1 crosscheck judge --tests tests class --json --html page.html --csv marks.csv
  holds '.submissions | map(.output_fault) == ["extra-text", "extra-text", "wording", "order", "letter-case", "precision", "missing-cases", null]'
  holds 'all(.submissions[]; .verdict == "WA")'
  has page.html 'prints extra text <small>2 submissions'
  has marks.csv ',missing-cases'
  mv out report.json
  exits 1 crosscheck merge report.json
  has out 'prints extra text: class/ana.py and class/bo.py'
  says 'Only the first of several cases is answered.'
}

test_feedback_names_the_fault_and_keeps_the_test_secret() {
  doubling
  write export/ana/A.py 'n = int(input())' 'if n > 5: print("large")' 'print(2 * n)'
  exits 0 crosscheck contest export --problem A=p --feedback pages --suggest
  has out 'prints extra text in A: ana'
  has pages/ana.html 'which is not shown. The values are right, but other text is printed too'
  has pages/ana.html '<div class="note drop">'
  lacks pages/ana.html '<dt>input'
}

test_feedback_withholds_a_fix_that_quotes_a_secret_answer() {
  doubling
  write p/data/secret/1.ans Swordfish
  write p/submissions/accepted/right.c '#include <stdio.h>' 'int main() { int n; scanf("%d", &n); n > 8 ? puts("Swordfish") : printf("%d", 2 * n); }'
  write export/ana/A.py 'n = int(input())' 'print("large" if n > 8 else 2 * n)'
  exits 0 crosscheck contest export --problem A=p --feedback pages --suggest --html jury.html
  has jury.html 'print(&quot;Swordfish'
  lacks pages/ana.html Swordfish
  has pages/ana.html 'A fix was found, but'
}

test_a_fault_that_other_tests_do_not_bear_out_is_not_named() {
  write tests/1.in '1 2'
  write tests/1.ans '1 2'
  write fixed.py 'print(2, 1)'
  exits 1 crosscheck judge --tests tests fixed.py --json
  holds '.submissions[0].output_fault == "order"'
  write tests/2.in '3 4'
  write tests/2.ans '3 4'
  exits 1 crosscheck judge --tests tests fixed.py --json
  holds '.submissions[0].output_fault == null'
}

test_first_values_are_added_beside_another_fix() {
  squares
  write luck.c '#include <stdio.h>' 'int main() {' '  int size, k, sum, count;' '  scanf("%d", &size);' \
    '  for (k = 1; k < size; k += 2) sum += k * k, count++;' "$show" '}'
  fix luck.c
  has mended.c 'sum = 0, count = 0'
  has mended.c 'k <= size'
}

test_no_fix_leans_on_a_lucky_zero_or_adds_a_warning() {
  write right.c '#include <stdio.h>' 'int main() { int n; scanf("%d", &n); printf("%d\n", n); }'
  write tests/1.in 17
  write tests/1.ans 17
  write n.format 'n 1..40'
  # The far end of a large array is fresh memory, so it holds zeros.
  write text.c '#include <stdio.h>' 'int main() {' '  char text[100000];' '  int c, size = 0;' '  printf("Text? ");' \
    "  while ((c = getchar()) != '\\n' && c != EOF) text[size++] = c;" '  puts(text);' '}'
  fix text.c
  has mended.c "text[size] = '\\0';"
  write same.c '#include <stdio.h>' 'int main() {' '  int size, k = 20;' '  scanf("%d", &size);' \
    '  if (size == k) printf("%d\n", size);' '  else puts("-");' '}'
  fix same.c
  gcc -Werror=tautological-compare -fsyntax-only mended.c
}

test_three_lines_are_mended_and_no_more() {
  squares
  pupil three.c '  printf("Size? ");' '  for (k = 1; k < size; k += 2) { sum += k * k; count++; }' '  printf("sum %d, count %d\n", sum, count);'
  sed -i 's/$/\r/' three.c
  fix three.c --csv marks.csv
  equal "$lines" '[5,6,7]'
  holds '.submissions[0].suggestion.edits | .[0].after == null and (.[2].after | contains("\"%d %d\\n\""))'
  has marks.csv 'delete line 5 | line 6: for'
  pupil four.c '  puts("a");' '  puts("b");' '  puts("c");' '  puts("d");' "$loop { sum += k * k; count++; }" "$show"
  exits 1 crosscheck judge --tests tests four.c --suggest --json
  holds '.submissions[0] | .suggestion == null and .output_fault == "extra-text"'
}

test_a_fix_mends_the_fault_and_does_not_make_up_for_it() {
  write right.c '#include <stdio.h>' 'int main() { int n; scanf("%d", &n); printf("%d\n", n * (n + 1) / 2); }'
  write tests/1.in 1
  write tests/1.ans 1
  write n.format 'n 1..40'
  pupil ana.c '  printf("Size? ");' '  for (k = 1; k < size; k++) sum += k;' '  printf("The sum is %d\n", sum);'
  fix ana.c
  has mended.c 'k <= size'
  has mended.c 'printf("%d\n", sum);'
}

test_a_built_in_problem_names_a_prompt_too() {
  fixture languages/rook.c
  edit 's/main *(.*) *{/& printf("How many? ");/' rook.c
  exits 1 crosscheck judge rook rook.c --suggest-time 3m --json
  holds '.submissions[0] | .output_fault == "extra-text" and (.suggestion.source | contains("How many") | not)'
}

test_statements_are_braced_and_moved() {
  squares
  pupil braces.c "$loop" '    sum += k * k;' '    count++;' "$show"
  fix braces.c
  holds '.submissions[0].suggestion.edits | length <= 2'
  write inside.py 'size = int(input())' 'total = count = 0' 'for k in range(1, size + 1, 2):' '    total += k * k' '    count += 1' '    print(total, count)'
  fix inside.py
  holds '.submissions[0].suggestion.edits == [{line: 6, before: "    print(total, count)", after: "print(total, count)"}]'
}

test_a_statement_is_borrowed_in_the_pupils_own_names() {
  squares
  pupil lacks.c "$loop {" '    count++;' '  }' "$show"
  fix lacks.c --html page.html
  holds '.submissions[0].suggestion.edits | length == 1 and (.[0] | .before == null and .after == "    sum += k * k;")'
  has page.html '<div class="note add">    sum += k * k;'
}

test_nothing_comes_from_another_entrant_and_no_solution_is_handed_over() {
  write right.py 'n = int(input())' 'print(n * n * n % 1009 + 17 * n)'
  write tests/1.in 20
  write n.format 'n 1..40'
  write class/ana.py 'n = int(input())' 'print(n)'
  write class/bo.py 'n = int(input())' 'print(n * n * n % 1009 + 17 * n)' 'a = b = c = n + n + n + n + n + n + n + n + n + n'
  local problem=(--tests tests --input-format n.format --cases 5 --suggest-time 15s --json)
  exits 1 crosscheck judge "${problem[@]}" --reference right.py class
  holds '.submissions | map([.verdict, .suggestion]) == [["WA", null], ["AC", null]]'
  # The same expression is only a part of this solution.
  exits 1 crosscheck judge "${problem[@]}" --reference class/bo.py class/ana.py --suggest-time 3m
  holds '.submissions[0].suggestion.edits[0].after == "print(n * n * n % 1009 + 17 * n)"'
}

test_with_tests_alone_only_output_and_statements_are_edited() {
  squares
  pupil prompt.c '  printf("Size? ");' "$loop { sum += k * k; count++; }" "$show"
  pupil slip.c '  for (k = 1; k < size; k += 2) { sum += k * k; count++; }' "$show"
  exits 1 crosscheck judge --tests tests prompt.c slip.c --suggest --json
  holds '.submissions[0] | .suggestion.edits[0].line == 5 and (.suggestion_note | test("rests on these tests alone"))'
  holds '.submissions[1] | .suggestion == null and (.suggestion_note | test("With --reference"))'
}

test_a_fix_must_survive_what_the_few_tests_never_show() {
  write right.py 'print(max(map(int, input().split())))'
  write tests/1.in '1 2 30'
  write tests/2.in '60 2 1'
  write tests/3.in '-1 3 1'
  write ties.py 'a, b, c = map(int, input("Three? ").split())' 'if a > b and a > c: print(a)' 'elif b > a and b > c: print(b)' 'else: print(c)'
  exits 1 crosscheck judge --tests tests --reference right.py ties.py --suggest-time 3m --json
  jq -j .submissions[0].suggestion.source out >mended.py
  equal "$(python3 mended.py <<<'5 5 1')" 5
  has mended.py 'input()'
}

test_a_constant_answer_is_no_fix() {
  write tests/1.in 3
  write tests/1.ans odd
  write hello.py 'print("hello")'
  exits 1 crosscheck judge --tests tests hello.py --suggest --json
  holds '.submissions[0] | .suggestion == null and (.suggestion_note | test("as a constant"))'
}

test_the_submission_is_edited_and_not_the_problems_driver() {
  doubling
  rm p/submissions/accepted/right.c
  write p/include/python3/main.py 'from twice import twice' 'print(twice(int(input())))'
  write p/submissions/accepted/twice.py 'def twice(n):' '    return n + n'
  write twice.py 'def twice(x):' '    return 3 * x'
  exits 1 crosscheck judge p twice.py --suggest --json
  holds '.submissions[0].suggestion.source == "def twice(x):\n    return 2 * x\n"'
}

run_tests
