#!/usr/bin/env bash
# A program that is right under a usual contest dialect is accepted.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"

test_every_fault_fixture_gets_its_verdict() {
  fixture faults/{rook,EXPECTED.tsv}
  exits 1 crosscheck judge rook rook --json
  equal "$(jq -r '.submissions[] | "\(.path)\t\(.verdict)"' out | sort)" \
    "$(grep ^rook EXPECTED.tsv | cut -f1-3 | sed 's|\t|/|' | sort)"
  holds '[.submissions[] | select(.path | test("awaits|cxx23|own_result|pointer")).dialect]
    == ["CommonJS", "C++23", "FPC mode", "C++17"]'
}

test_other_habits_are_accepted() {
  fixture 'rook/A. Rook' rook/one_line.py rook/Bom.java languages/rook.{c,go,kt} faults/rook/own_result.pas
  mkdir class
  cp 'A. Rook' class/capital.C
  cp rook.c class/plain.C
  { echo 'import os; os.environ["ONLINE_JUDGE"]' && cat one_line.py; } >class/environment.py
  { echo 'import platform; assert platform.python_implementation() == "CPython"' && cat one_line.py; } >class/cpython.py
  { printf '# coding: cp1251\nassert "\xff" == "\\u044f"\n' && cat one_line.py; } >class/letter.py
  { printf '#include <assert.h>\nstatic_assert(sizeof "\xff" == 2, "");\n' && cat rook.c; } >class/byte.c
  for file in one_line.py:'#' Bom.java:// rook.go://; do
    { cat "${file%:*}" && printf '\n%s \xeb\xe0\xe4\xfc\xff\n' "${file#*:}"; } >"class/${file%:*}"
  done
  { printf '# coding: cp1251\n# Иван\n' && cat one_line.py; } | iconv -f UTF-8 -t UTF-16 >class/saved_anew.py
  edited 's/z.nextInt()/readln().toInt()/; s/z.next()/readln()/' rook.kt >class/recent.kt
  # Delphi mode compiles this too, and takes the function's name for a call.
  edited 's/^var result: string;//; s/begin result := .*/begin square := f; square := square + r end;/' \
    own_result.pas >class/named_result.pas
  exits 0 crosscheck judge rook class --json
  holds '.submissions | length == 12'
  holds '.submissions[] | select(.path == "class/cpython.py") | .dialect == "CPython"'
}

test_a_wrong_program_gets_the_verdict_of_the_dialect_that_runs_it() {
  fixture rook/own_square.py faults/rook/reads_pointer.cpp
  { echo 'import platform; assert platform.python_implementation() == "CPython"' && cat own_square.py; } >wrong.py
  echo 'int typo = ;' >>reads_pointer.cpp
  exits 1 crosscheck judge rook wrong.py reads_pointer.cpp --json
  holds '.submissions[0].diagnosis == "own-square"'
  holds '.submissions[1] | .verdict == "CE" and (.message | contains("reads_pointer.cpp:6:"))'
}

test_a_dialect_that_cannot_run_is_named_and_not_rejected() {
  printf 'begin\n  for var i := 1 to ReadInteger do Println(i)\nend.\n' >abc.pas
  echo 'print(readline())' >shell.js
  exits 3 crosscheck judge rook abc.pas shell.js --json
  equal "$(verdicts)" 'abc.pas ERROR,shell.js ERROR'
  for text in PascalABC V8; do has out $text; done
  printf 'procedure PrintLn; begin end;\nbegin { readinteger }\n  PrintLn; x := 1\nend.\n' >typo.pas
  echo 'const readLine = () => 1; print(readLine())' >node.js
  exits 1 crosscheck judge rook typo.pas node.js --json
  equal "$(verdicts)" 'typo.pas CE,node.js RE'
}

test_named_files_are_offered_or_pointed_to() {
  fixture faults/queens/named_files.cpp queens/right.cpp rook/local_files.cpp
  exits 0 crosscheck judge queens named_files.cpp right.cpp --files a.in,a.out --files chess.in,chess.out --cases 20
  printf 'task = "chess"\nopen(task + ".out", "w").write(open(task + ".in").read())\n' >joined.py
  exits 1 crosscheck judge queens named_files.cpp joined.py --cases 5 --json
  holds '.submissions | length == 2 and all(.message | contains("--files chess.in,chess.out") and (contains("index") | not))'
  # Its files are opened only away from the judge, so they are not to blame.
  exits 1 crosscheck judge queens local_files.cpp --cases 5 --json
  holds '.submissions[0].diagnosis != "named-files"'
  exits 2 crosscheck judge queens right.cpp --files ../in,out
}

run_tests
