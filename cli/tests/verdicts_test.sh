#!/usr/bin/env bash
# Every fixture gets its verdict, in every language.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"

# Usage: judge_fixtures PROBLEM [FLAG...]   Leaves an object of results, by file name, in the file out.
judge_fixtures() {
  [[ -d $1 ]] || fixture "$1" EXPECTED.tsv
  exits 1 crosscheck judge "$1" "$1" --json --junit junit.xml --html page.html "${@:2}"
  equal "$(jq -r '.submissions[] | "\(.path)\t\(.verdict)"' out | sort)" \
    "$(grep "^$1" EXPECTED.tsv | cut -f1-3 | sed 's|\t|/|' | sort)"
  equal "$(xmllint --xpath 'count(//testcase)' junit.xml)" "$(grep -c "^$1" EXPECTED.tsv)"
  holds '.submissions | all((.counterexample == null) == (.verdict == "AC" or .verdict == "CE"))'
  jq -c '.submissions[].counterexample // empty' out | while read -r example; do
    jq -j .input <<<"$example" | tee example.in | crosscheck validate "$1" >/dev/null
    jq -j .expected <<<"$example" | cmp - <(crosscheck solve "$1" example.in)
  done
  jq '.submissions | map({key: (.path | sub(".*/"; "")), value: .}) | from_entries' out >by_name
  mv by_name out
}

test_rook() {
  judge_fixtures rook --time-limit 500ms
  holds '."A. Rook" | .language == "cpp" and .cases == 64 and .exhaustive and .counterexample == null'
  holds '."own_square.py".diagnosis == "own-square" and ."prompt.py".diagnosis == "prompt"'
  holds '."windows_only.cpp".message | contains("Windows only")'
  holds '."spin.cpp".counterexample.input == "1\na1\n"'
}

test_sacrifice() {
  judge_fixtures sacrifice
  holds '."right.cpp".message | contains("all 175,168 positions")'
  holds '."defended.cpp" | [.wrong, .diagnosis, .counterexample.input] == [1296, "ignores-defence", "1\na1 b3 c1\n"]'
  holds '."jumps.cpp" | [.wrong, .diagnosis, .counterexample.input] == [2600, "rook-passes-king", "1\na2 a1 a5\n"]'
  holds '."stale_flag.cpp" | .diagnosis == null and (.counterexample.input | startswith("2\n"))'
  holds '."mixed_case.cpp".diagnosis == "letter-case"'
  exits 0 crosscheck judge sacrifice sacrifice/mixed_case.cpp --ignore-case
  exits 0 crosscheck judge sacrifice sacrifice/rook_only.cpp --allow-check --expect WA --json
  holds '.submissions[0] | [.cases, .wrong, .diagnosis] == [223944, 368, "never-moves-king"]'
}

test_queens() {
  fixture queens EXPECTED.tsv
  # A JVM starts for each board.
  exits 0 crosscheck judge queens queens/Right.java --cases 20
  rm queens/Right.java
  edit '/Right.java/d' EXPECTED.tsv
  judge_fixtures queens
  holds '."right.cpp" | .cases == 500 and (.exhaustive | not) and (.message | contains("500 generated boards"))'
  holds '[."counts_twice.cpp", ."x_ray.py", ."small_array.cpp" | .counterexample.input | length / 3] == [3, 4, 33]'
  holds '."counts_twice.cpp".diagnosis == "counts-twice" and ."x_ray.py".diagnosis == "sees-through-pawns"'
  holds '."small_array.cpp".message | contains("SIGABRT") and contains("out_of_range")'
}

test_every_language_is_told_from_its_text_and_runs() {
  fixture languages rook/one_line.py rook/Bom.java rook/pause.cpp
  mv one_line.py Bom.java pause.cpp languages
  for file in languages/*; do mv "$file" "${file//./-}"; done
  exits 0 crosscheck judge rook languages --json
  equal "$(jq -r '[.submissions[].language] | sort | join(" ")' out)" 'c cpp csharp go java javascript kotlin pascal python rust'
  exits 0 crosscheck doctor --json
  holds '.ok and (.checks | length == 12)'
}

test_every_language_runs_out_of_memory_as_mle() {
  echo 'class A { public static void main(String[] a) { System.out.println(new long[100000000].length); } }' >a.java
  echo 'const a = []; for (;;) a.push(new Array(1e6).fill(1));' >a.js
  echo 'int main() { char* volatile p = new char[1LL << 45]; return *p; }' >a.cpp
  exits 0 crosscheck judge rook a.* --expect MLE --time-limit 10s
}

test_the_usual_idioms_get_their_real_verdicts() {
  fixture rook/solution.java rook/one_line.py languages/rook.js
  edited 's/Scanner in =/int[] table = new int[47000000]; Scanner in =/' solution.java >roomy.java
  edited 's/^const squares = require("fs")/import fs from "fs";\nconst squares = fs/' rook.js >module.mjs
  printf 'match 1:\n  case 1: pass\n' | cat - one_line.py >recent.py
  echo 'import resource as r; r.setrlimit(r.RLIMIT_STACK, (1 << 29, 1 << 29))' |
    cat - one_line.py >stack.py
  exits 0 crosscheck judge rook roomy.java module.mjs recent.py stack.py
  printf 'import threading\nthreading.Thread(target=lambda: [][0]).start()\n' >thread.py
  exits 0 crosscheck judge rook thread.py --expect RE --json
  holds '.submissions[0].message | contains("IndexError")'
}

test_the_header_is_precompiled_and_used() {
  fixture rook/local_files.cpp
  # With -H, g++ marks a precompiled header that it uses with "!". The #error makes that visible.
  jq '{languages: [.languages[0] | {name, compile: (.compile + ["-H"])}]}' "$runfiles/toolchain/languages.json" >verbose.json
  echo '#error' >>local_files.cpp
  exits 1 crosscheck judge rook local_files.cpp --settings verbose.json
  has out '! /header/bits/stdc++.h.gch'
}

test_letter_case_does_not_hide_a_mistake() {
  fixture sacrifice/defended.cpp
  edit 's/"YES"/"Yes"/' defended.cpp
  exits 1 crosscheck judge sacrifice defended.cpp --json
  holds '.submissions[0] | [.wrong, .diagnosis, .counterexample.position] == [72656 + 1296, "ignores-defence", "a1 b3 c1"]'
}

test_beginners_get_a_sentence_to_act_on() {
  echo '// int main() {}' >commented.cpp
  echo 'class Helper {}' >NoMain.java
  printf 'package rook\nfunc main() {}\n' >library.go
  echo 'print "a1"' >two.py
  : >empty.py
  printf '#include <stdio.h>\nint main() { fwrite("\\0\\377\\033[2J", 1, 6, stdout); }' >bytes.c
  exits 1 crosscheck judge rook ./*.* --json
  equal "$(jq -r '[.submissions[] | "\(.path) \(.verdict)"] | sort | join(",")' out)" \
    './NoMain.java CE,./bytes.c WA,./commented.cpp CE,./empty.py WA,./library.go CE,./two.py CE'
  for text in 'no entry point' 'Python 2' 'prints nothing' '\\x00\\xff\\x1b[2J'; do has out "$text"; done
}

run_tests
