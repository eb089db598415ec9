#!/usr/bin/env bash
# Real classes: whose each file is, and that nothing of theirs is lost or shown to another.
# shellcheck disable=SC2119 # No package here needs more lines.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
only_cpython

contest=(crosscheck contest class --problem A=p)
right_java='public class Main { public static void main(String[] a) { System.out.println(Times.of(new java.util.Scanner(System.in).nextInt())); } }'
right_cpp='int main() { int n; __builtin_scanf("%d", &n); __builtin_printf("%d\n", twice(n)); }'

totals() { jq -r '[.entrants[] | "\(.name) \(.total)"] | join(",")' out; }

# Usage: hand_in SOURCE PATH...
hand_in() {
  local path
  for path in "${@:2}"; do install -Dm644 "$1" "$path"; done
}

test_no_program_gets_a_classmates_file() {
  doubling
  write class/A/ana.py 'import bob'
  write class/A/bob.py 'print(int(input()) * 2)  # private'
  exits 1 crosscheck judge p class --json
  equal "$(verdicts)" 'class/A/ana.py RE,class/A/bob.py AC'
  write class/A/cy.cpp '#include "di/twice.h"' "$right_cpp"
  write class/A/di/twice.h 'int twice(int n) { return 2 * n; }'
  write class/A/di/main.cpp '#include "twice.h"' "$right_cpp"
  write class/A/ed.py 'from flo import twice' 'print(twice(int(input())))'
  write class/A/flo.py 'def twice(n): return 2 * n'
  # A file that does nothing by itself and has nobody's name serves whoever uses it.
  write class/A/gus.py 'from utils import twice' 'print(twice(int(input())))'
  cp class/A/flo.py class/A/utils.py
  write class/A/gus_maths.py 'def twice(n): return 2 * n'
  write class/A/ivy.py 'from gus_maths import twice' 'print(twice(int(input())))'
  exits 1 "${contest[@]}" --json --feedback pages
  equal "$(totals)" 'ana 0,bob 100,cy 0,di 100,ed 0,flo 0,gus 100,ivy 0'
  holds '[.unassigned[].path] == ["class/A/flo.py"]'
  rm class/A/flo.py
  lacks pages/ana.html private
  ln -s bob.py class/A/hal.py
  exits 1 "${contest[@]}" --json --feedback pages
  holds '[.unassigned[].entrant] == ["hal"]'
  lacks pages/hal.html private
}

test_judge_joins_nothing_across_peoples_folders() {
  doubling
  write class/ana/main.cpp '#include "times.h"' "$right_cpp"
  write class/bo/times.h 'int twice(int n) { return private; }'
  exits 1 crosscheck judge p class --html page.html
  lacks page.html 'return private'
}

test_projects_are_one_program_each() {
  doubling
  write class/ana/A/src/main/java/app/Main.java 'package app;' 'import util.Times;' "$right_java"
  write class/ana/A/src/main/java/util/Times.java 'package util;' \
    'public class Times { public static int of(int n) { return 2 * n; } public static void main(String[] a) {} }'
  write class/ana/A/src/test/java/TimesTest.java 'class TimesTest { org.junit.Test unused; }'
  write class/bo/A/src/main.cpp '#include "lib/times.h"' '#include "../include/one.h"' "$right_cpp"
  write class/bo/A/include/lib/times.h 'int twice(int n);' 'int sum(int a, int b);'
  write class/bo/A/include/one.h 'inline int one() { return 1; }'
  write class/bo/A/src/times.cpp '#include "lib/times.h"' 'int twice(int n) { return sum(n, n); }' 'int main() { return 1; }'
  write class/bo/A/src/more/adding.cpp 'int sum(int a, int b) { return a + b; }'
  write class/cy/A/main.py 'from maths.times import twice' 'print(twice(int(input())))'
  write class/cy/A/maths/times.py 'def twice(n): return 2 * n'
  write class/di/A/src/app/Main.java 'package app;' 'import util.Times;' "$right_java"
  write class/ed/A/Main.java "${right_java/Times/times}"
  write class/ed/A/helpers.java 'class times { static int of(int n) { return 2 * n; } }'
  write class/flo/A/src/main.cpp '#include <times.h>' 'int twice(int n) { return factor * n; }' "$right_cpp"
  write class/flo/A/include/times.h 'extern int factor;'
  write class/flo/A/src/globals.cpp '#include <times.h>' 'int factor = 2;'
  exits 0 "${contest[@]}" --json --attempt last
  equal "$(totals)" 'ana 100,bo 100,cy 100,di 0,ed 100,flo 100'
  holds '[.entrants[].problems[].other_attempts[]] == []'
  exits 1 crosscheck judge p class --json
  holds '[.submissions[].verdict] == ["AC", "AC", "AC", "CE", "AC", "AC"]'
}

test_what_tools_leave_is_no_attempt_and_hides_nobody() {
  doubling
  hand_in right.py class/ana/A/main.py class/bo/A/env/main.py
  hand_in wrong.py class/ana/A/{venv/bin/activate_this.py,cmake-build-debug/id.py,.ipynb_checkpoints/main.py} class/bo/A/env/Lib/site.py
  touch class/{ana/A/venv,bo/A/env}/pyvenv.cfg class/ana/A/{CMakeLists.txt,Main.class,README.md}
  zip -qr class.zip class
  for export in class class.zip; do
    exits 0 crosscheck contest $export --problem A=p --json
    equal "$(totals)" 'ana 100,bo 100'
    holds '[.entrants[].problems[].other_attempts[]] == []'
  done
  write class/cy/A.exe MZ
  hand_in right.py class/di/A/cmake-build-debug/main.py
  exits 1 "${contest[@]}" --json
  holds '[.unassigned[].entrant] == ["cy", "di"]'
}

test_a_canvas_export_and_its_roster_give_a_sheet_to_upload() {
  doubling
  hand_in right.py class/silvaana_1101_90001_A-1.py
  hand_in wrong.py class/silvaana_1103_90005_A.py
  write class/lundbo_LATE_1102_90002_main.py 'from calc import twice' 'print(twice(int(input())))'
  write class/lundbo_LATE_1102_90003_calc-2.py 'def twice(n): return 2 * n'
  write roster.csv 'Student,ID,Total' '    Points Possible,,' '"Silva, Ana",1103,x;=1' '"Lund, Bo",1102,' '"Silva, Ana",1101,'
  exits 0 "${contest[@]}" --roster roster.csv --json --csv marks.csv
  equal "$(totals)" 'Lund, Bo 100,Silva, Ana (1101) 100,Silva, Ana (1103) 0'
  holds '[.entrants[].on_roster] | all'
  has marks.csv 'remarks,ID,"roster Total"'
  has marks.csv "0,0,WA,,1103,\"x;'=1\""
}

test_one_name_in_two_classes_is_two_rows() {
  doubling
  hand_in right.py 7a/{ana,bo}/A.py 7b/cy/A.py
  hand_in wrong.py 7b/ana/A.py
  exits 0 crosscheck contest 7a 7b --problem A=p --json
  equal "$(totals)" 'ana (7a) 100,ana (7b) 0,bo 100,cy 100'
  for pupil in 7b/*; do mv "$pupil"/{A,B}.py; done
  exits 0 crosscheck contest 7a 7b --problem A=p --problem B=p --json
  equal "$(totals)" 'ana (7a) 100,ana (7b) 0,bo 100,cy 100'
  for pupil in 7b/*; do mv "$pupil"/{B,A}.py; done
  mv 7a class1
  mv 7b class2
  exits 0 crosscheck contest class1 class2 --problem A=p --json
  equal "$(totals)" 'ana (class1) 100,ana (class2) 0,bo 100,cy 100'
}

test_a_page_shows_nothing_made_from_a_secret_test() {
  doubling
  rm -r p/input_validators
  write p/data/sample/1.in 90
  write p/data/sample/1.ans 180
  write p/data/secret/1.in 37
  write p/data/secret/1.ans 74
  write p/data/secret/2.in 48151
  write p/data/secret/2.ans 96302
  hand_in wrong.py class/ana/A.py
  write class/bo/A.py 'n = int(input())' 'assert n < 999, n' 'print(2 * n)'
  exits 0 "${contest[@]}" --feedback pages --json
  holds '[.entrants[].problems[0].secret] == [false, true]'
  has pages/ana.html '<dd>90'
  lacks pages/ana.html '<dd>37'
  has pages/bo.html 'It fails on a secret test'
  lacks pages/bo.html '<dd>'
  lacks pages/bo.html 48151
}

test_outputs_replace_and_hide_nothing() {
  doubling
  hand_in right.py class/{ana,bo}/A.py
  write class/ana/notes.html 'My notes.'
  write mine/bo.html 'My notes.'
  write p/statement/problem.html 'Double it.'
  for flags in '--html class/ana/notes.html' '--html p/statement/problem.html' '--feedback class/bo' '--feedback class' \
    '--save class/bo' '--feedback mine' '--feedback mine --html mine/ana.html' '--csv out'; do
    # shellcheck disable=SC2086
    exits 2 "${contest[@]}" $flags
  done
  equal "$(cat class/ana/notes.html mine/bo.html)" $'My notes.\nMy notes.'
  rm class/ana/notes.html
  for _ in first second; do exits 0 "${contest[@]}" --feedback class/pages --csv class/marks.csv --html class/marks.html; done
  exits 2 "${contest[@]}" --html class/marks.csv
  exits 2 "${contest[@]}" --feedback class/pages --html class/pages/ana.html
  rm -r class/bo class/marks.*
  exits 0 "${contest[@]}" --feedback class/pages
  says 'class/pages/bo.html is for nobody in this run'
  equal "$(cd class/pages && find . -type f | sort | xargs)" './ana.html ./earlier/bo.html'
}

test_a_damaged_archive_is_refused_whole() {
  doubling
  tar -cf whole.tar right.py wrong.py
  zip -q0 flipped.zip right.py wrong.py
  python3 - <<'END'
import gzip
tar = open('whole.tar', 'rb').read()
open('flipped.tar.gz', 'wb').write(gzip.compress(tar, 0).replace(b'* 2)', b'* 3)'))
open('header.tar', 'wb').write(tar.replace(b'wrong.py', b'wrung.py'))
open('wiped.tar', 'wb').write(tar[:1024] + bytes(512) + tar[1536:])
data = open('flipped.zip', 'rb').read()
open('flipped.zip', 'wb').write(data.replace(b'+ 1', b'+ 0'))
END
  for archive in flipped.tar.gz header.tar wiped.tar flipped.zip; do
    exits 2 crosscheck judge p $archive
    has err damaged
  done
}

run_tests
