#!/usr/bin/env bash
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
only_cpython
data=$runfiles/examples/submissions
right=stretch/submissions/accepted/running.c
wrong=stretch/submissions/wrong_answer/from_zero.c

# Usage: hand_in SOURCE PATH
hand_in() { install -Dm644 "$1" "$2"; }

sheet() { jq -r '[.entrants[] | "\(.name) \([.problems[] | .verdict // "-"] | join(" ")) \(.total)"] | join(",")' out; }

small_class() {
  example
  hand_in "$data/rook/one_line.py" class/Zoe/a.py
  hand_in $right class/Zoe/Stretch/main.c
  edited 's/) != (/) || (/' "$data/languages/rook.c" | hand_in /dev/stdin class/Émile/ROOK.c
  edited 's/best/top/g' $wrong >'class/Émile/Best Stretch.c'
  hand_in $right class/pupil10/B.c
  echo '/* mine */' >>class/pupil10/B.c
  mkdir class/pupil9
  contest=(crosscheck contest class --problem A=rook --problem B=stretch)
}

test_one_table_in_every_format() {
  small_class
  printf '\xef\xbb\xbfClass 7;\r\nId;Name\r\n1;Emile\r\n2;zoe\r\n3;=Absent <b>\r\n4;pupil9\r\n' >class/pupils.csv
  reports=(--roster class/pupils.csv --csv class/marks.csv --html marks.html --junit marks.xml)
  exits 0 "${contest[@]}" "${reports[@]}" --json
  equal "$(sheet)" '=Absent <b> - - 0,Emile WA WA 0,pupil9 - - 0,pupil10 - AC 100,zoe AC AC 200'
  holds '.entrants[0].problems[0] | .path == null and .score == 0'
  has err 'WA  class/Émile/ROOK.c'
  has class/marks.csv 'name,A,B,total,"A verdict","B verdict",remarks'
  has class/marks.csv 'pupil10,0,100,100,,AC,"not on the roster; same source: B (zoe)"'
  has class/marks.csv "\"'=Absent <b>\",0,0,0"
  has marks.html '=Absent &lt;b&gt;'
  has marks.html 'href=#e1p1>'
  has marks.html '<article id=e1p1>'
  has marks.html 'if (run &gt; top)'
  equal "$(xmllint --xpath 'concat(/*/@tests, " ", /*/@failures)' marks.xml)" '10 2'
  exits 0 "${contest[@]}" "${reports[@]}"
  has out '5 entrants, 2 problems'
  has out 'the same source for B: pupil10 and zoe'
}

test_no_file_is_dropped() {
  small_class
  hand_in $right class/Zoe/homework.c
  hand_in $right class/B.c
  hand_in $right class/Dan/A.docx
  echo damaged >class/Eva.zip
  exits 1 "${contest[@]}" --json --csv marks.csv
  holds '[.unassigned[] | [.path, .entrant]] == [["class/B.c", ""], ["class/Dan/A.docx", "Dan"], ["class/Eva.zip", "Eva"], ["class/Zoe/homework.c", "Zoe"]]'
  has marks.csv 'Dan,0,0,0,,,"1 file not marked"'
  has marks.csv 'not marked: class/B.c'
  touch class/Zoe/{1..2000}.png
  exits 1 "${contest[@]}"
  has out '1,990 more files'
  (($(wc -l <out) < 40)) || fail "the skipped files are not summarised"
}

test_attempts_count_once() {
  example
  hand_in $right ana/stretch.c
  hand_in $wrong ana/B.c
  touch -d '2020-01-01 10:00' ana/stretch.c
  zip -qr ana.zip ana
  exits 0 crosscheck contest ana.zip --problem B=stretch --json
  equal "$(sheet)" 'ana AC 100'
  holds '.entrants[0].problems[0].other_attempts == ["ana.zip/ana/B.c"]'
  exits 0 crosscheck contest ana.zip --problem B=stretch --json --attempt last
  equal "$(sheet)" 'ana WA 0'
}

test_a_helper_is_judged_with_each_program_that_uses_it() {
  example
  hand_in stretch/submissions/accepted/brute.py class/ana/shared.py
  echo 'import shared' | tee class/ana/A.py >class/ana/B.py
  exits 0 crosscheck contest class --problem A=stretch B=stretch --json
  hand_in class/ana/shared.py class/bob/A.py
  echo 'import A' >class/bob/B.py
  hand_in class/ana/shared.py class/cy/A/a.py
  echo 'import a' >class/cy/A/main.py
  exits 0 crosscheck contest class --problem A=stretch --problem B=stretch --json
  equal "$(sheet)" 'ana AC AC 200,bob AC AC 200,cy AC - 100'
  holds '.entrants[2].problems[0] | .path == "class/cy/A/main.py" and .other_attempts == []'
}

test_late_work_joins_its_entrant() {
  example
  hand_in $wrong week/ana/v1/B.c
  hand_in $wrong week/bob/B.c
  touch -d 2020-01-01 week/ana/v1/B.c
  hand_in $right monday/ana/B.c
  exits 0 crosscheck contest week monday --problem B=stretch --attempt last --json
  equal "$(sheet)" 'ana AC 100,bob WA 0'
  holds '.warnings == ["ana is in monday and week, and is taken for one entrant"]'
}

test_a_linked_checker_and_a_measured_limit_are_remembered() {
  example
  edit /time_limit/d stretch/problem.yaml
  mkdir shared
  echo 'import sys; sys.exit(42 if input() == open(sys.argv[2]).read().strip() else 43)' >shared/check.py
  ln -s ../shared stretch/output_validator
  exits 0 crosscheck judge stretch $right --dir results
  sed -i 1s/.*/7000/ results/*.limit
  exits 0 crosscheck judge stretch $right --dir results
  equal "$(<err)" ''
  echo 'raise SystemExit(43)' >shared/check.py
  exits 1 crosscheck judge stretch $right --dir results
}

test_scores() {
  example
  hand_in $wrong class/ana/B.c
  edited 's/^  printf/  if (best == 4) return 1;\n&/' $right | hand_in /dev/stdin class/bob/B.c
  exits 0 crosscheck contest class --problem B=stretch --json --scoring tests
  equal "$(sheet)" 'ana WA 66.67,bob RE 66.67'
  echo 'type: scoring' >>stretch/problem.yaml
  for group in negative:1:10 late:2:40; do
    IFS=: read -r name number score <<<"$group"
    mkdir "stretch/data/secret/$name"
    echo "max_score: $score" >"stretch/data/secret/$name/test_group.yaml"
    mv stretch/data/secret/"$number"-* "stretch/data/secret/$name"
  done
  echo 'max_score: 50' >stretch/data/secret/test_group.yaml
  exits 0 crosscheck contest class/ana --problem B=stretch --json
  equal "$(sheet)" 'ana WA 40'
  holds '.problems[0].worth == 50'
  holds '.entrants[0].problems[0].submission.summary | endswith("; score 40 of 50")'
  # The package's score would contradict a mark by tests.
  exits 0 crosscheck contest class/ana --problem B=stretch --json --scoring tests
  holds '.entrants[0].problems[0].submission.summary | startswith("wrong on") and (test("score") | not)'
}

test_a_contest_package_names_its_teams() {
  example
  hand_in $wrong export/submissions/9/x.c
  hand_in $right export/submissions/10/x.c
  echo '[{"id": "t1", "name": "Rooks"}]' >export/teams.json
  echo '[{"id": "p", "label": "B"}]' >export/problems.json
  jq -n '[["9", "10:00:00.000"], ["10", "9:59:00.000"]] | map({id: .[0], contest_time: .[1], team_id: "t1", problem_id: "p"})' >export/submissions.json
  exits 0 crosscheck contest export --problem B=stretch --attempt last --json
  equal "$(sheet)" 'Rooks WA 0'
}

test_feedback_is_private() {
  small_class
  exits 0 "${contest[@]}" --feedback class/pages --suggest
  equal "$(find class/pages -type f | wc -l)" 4
  lacks class/pages/Émile.html 'shrunk from'
  has class/pages/Émile.html 'note fix'
  ! grep -e Zoe -e pupil class/pages/Émile.html || fail "the page names somebody else"
  exits 0 "${contest[@]}" --feedback class/pages --shrink-time 0 --html all.html
  has all.html '-3 -1'
  has class/pages/Émile.html 'It fails on a secret test'
  ! grep -F -e '-3 -1' class/pages/Émile.html || fail "the page shows a secret test"
}

test_only_what_changed_is_judged_again() {
  small_class
  contest+=(--dir class/results --json)
  judged() { grep -cE '^(AC|WA)  ' err || true; }
  exits 0 "${contest[@]}"
  mv out first
  exits 0 "${contest[@]}"
  equal "$(judged)" 0
  cmp first out
  cp $right 'class/Émile/Best Stretch.c'
  exits 0 "${contest[@]}"
  equal "$(judged) $(sheet)" '1 Émile WA AC 100,pupil9 - - 0,pupil10 - AC 100,Zoe AC AC 200'
  echo 7 >stretch/data/secret/2-late.ans
  exits 0 "${contest[@]}"
  equal "$(judged) $(jq -c '[.entrants[].total]' out)" '3 [0,0,0,100]'
  exits 0 "${contest[@]}" --time-limit 3s
  equal "$(judged)" 5
  truncate -s 10 class/results/????????*.json
  exits 0 "${contest[@]}"
  equal "$(judged)" 5
}

test_another_interpreter_makes_results_stale() {
  fixture rook/one_line.py
  cp -L /usr/bin/python3 python
  jq -n --arg tool "$PWD/python" '{languages: [{name: "python", compile: [], run: [$tool, "{box}/{source}"]}]}' >settings.json
  judge=(crosscheck judge rook one_line.py --settings settings.json --dir results)
  exits 0 "${judge[@]}"
  exits 0 "${judge[@]}"
  has err '1 result kept'
  touch -d 2020-01-01 python
  exits 0 "${judge[@]}"
  equal "$(<err)" ''
}

test_a_killed_run_resumes_and_two_runs_share_a_folder() {
  fixture rook/one_line.py rook/sleep.py
  judge=(crosscheck judge rook one_line.py sleep.py --dir results --jobs 1 --json --shrink-time 0 --time-limit 300ms)
  "${judge[@]}" >/dev/null 2>log &
  eventually grep -q '^AC' log
  kill -9 $!
  wait $! || true
  "${judge[@]}" >other.json 2>log &
  exits 1 "${judge[@]}"
  wait $! || true
  has err '1 result kept in results, and 1 to judge'
  holds '[.submissions[].verdict] == ["AC", "TLE"]' other.json
  exits 1 "${judge[@]}"
  has err '2 results kept'
}

test_shards_merge_into_the_whole() {
  small_class
  hand_in $right class/stray.c
  hand_in $right class/pupil10/other.c
  exits 1 "${contest[@]}" --csv whole.csv
  exits 1 "${contest[@]}" --json --shard 1/2
  mv out 1.json
  exits 1 "${contest[@]}" --json --shard 2/2
  holds '[.unassigned[].entrant] == [.entrants[].name]'
  mv out 2.json
  exits 1 crosscheck merge 1.json 2.json --csv merged.csv
  cmp whole.csv merged.csv
  exits 1 "${contest[@]}" --json --shard 2/2 --attempt last
  mv out 2.json
  exits 2 crosscheck merge 1.json 2.json
}

test_a_fault_of_the_jury_leaves_the_mark_open() {
  small_class
  mkdir stretch/output_validator
  echo 'raise SystemExit(1)' >stretch/output_validator/check.py
  exits 3 "${contest[@]}" --json
  holds '.entrants[-1] | .total == 100 and [.problems[].score] == [100, null]'
}

test_bad_usage_is_named() {
  small_class
  exits 2 crosscheck contest class
  has err '--problem is required'
  exits 2 "${contest[@]}" --problem a=queens
  has err 'given twice'
  exits 2 "${contest[@]}" --pattern '(?<pupil>.)'
  has err '"pupil" has no meaning'
  exits 2 "${contest[@]}" --scoring most
  exits 2 "${contest[@]}" --roster missing.csv
  exits 2 "${contest[@]}" --dir stretch
  has err 'holds other files'
}

run_tests
