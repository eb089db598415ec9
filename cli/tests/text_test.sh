#!/usr/bin/env bash
# verify, solve, explain, validate, check, gen and the help.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"

test_verify_runs_everything() {
  exits 0 crosscheck verify --cases 100000 --json --junit junit.xml
  equal "$(jq -c '[.schema, (.problems[:3][] | [.problem, .cases, .mismatches, .exhaustive, .proved])]' out)" \
    '[1,["rook",64,0,true,false],["sacrifice",223944,0,true,false],["queens",100000,0,false,true]]'
  equal "$(xmllint --xpath 'count(//testcase)' junit.xml)" "$(jq '.problems | length' out)"
}

test_a_mismatch_is_drawn_and_its_command_reproduces_it() {
  exits 1 crosscheck verify 105819b --solver ignores-defence
  has out '1  K * k . . . . .'
  read -ra command < <(sed -n 's/.*Reproduce: //p' out)
  exits 1 "${command[@]}"
  has out 'disagrees, and gives YES'
}

test_a_users_corpus_is_checked() {
  mkdir mine
  exits 2 crosscheck verify rook --corpus mine
  printf 'problem: sacrifice\r\nx | A1 B2 C3 | no | | wishful\r\n' >mine/a.txt
  exits 1 crosscheck verify sacrifice --corpus mine
  has out 'mine/a.txt:2'
}

test_shards_merge_into_the_whole() {
  for i in 1 2 3; do crosscheck verify --cases 1000 --shard $i/3 --json >$i.json; done
  exits 0 crosscheck merge 3.json 1.json 2.json --json --csv all.csv --html all.html
  holds '[.problems[:3][] | [.cases, .exhaustive]] == [[64, true], [223944, true], [1000, false]]'
  exits 2 crosscheck merge 1.json 3.json
  exits 2 crosscheck merge 1.json 2.json 2.json 3.json
}

test_solve_gives_the_samples() {
  for solver in --backend=scalar --reference ''; do
    equal "$(echo 1 d5 | crosscheck solve rook $solver | xargs)" 'a5 b5 c5 e5 f5 g5 h5 d1 d2 d3 d4 d6 d7 d8'
    equal "$(echo 6 c5 e2 f4 c3 d5 h4 f2 g2 h1 b4 d6 f3 d2 e6 f1 d4 b4 f4 | crosscheck solve sacrifice $solver | xargs)" \
      'YES YES YES NO NO NO'
    equal "$(echo h1 b5 d7 h6 c5 f5 e3 | crosscheck solve chess $solver)" 3
  done
}

test_solve_streams_long_input_however_it_is_saved() {
  exits 0 crosscheck gen sacrifice --out .
  { echo 175168 && tail -qn +2 ./*-shuffled.in; } >all
  cat ./*-shuffled.ans >expected
  crosscheck solve sacrifice all | cmp - expected
  sed '0~1000s/$/\r/' all | crosscheck solve sacrifice | cmp - expected
  iconv -t UTF-16 all | crosscheck solve sacrifice | cmp - expected
  sed -i '150000s/.*/a1 c3 b2/' all
  exits 2 crosscheck solve sacrifice all
  equal "$(<err)" 'all:150000:1: the kings touch in a1 c3 b2'
}

test_endless_input_costs_no_memory() {
  ulimit -v 100000
  exits 2 crosscheck solve queens /dev/zero
  exits 1 crosscheck validate rook /dev/zero
  exits 2 crosscheck solve rook <(echo 9999999999999 && head -c 120000000 /dev/zero | tr '\0' ' ')
}

test_lost_output_is_never_success() {
  exits 3 bash -c 'echo 1 d5 | crosscheck solve rook >/dev/full'
  exits 3 bash -c 'crosscheck verify rook >&-'
  # shellcheck disable=SC2016
  exits 3 bash -c '(echo 99999; yes d5) | crosscheck solve rook | true; exit "${PIPESTATUS[1]}"'
  exits 3 crosscheck verify rook --junit /dev/full
  echo earlier >log
  crosscheck verify rook --junit /dev/stdout >>log
  has log earlier
  exits 2 crosscheck verify rook --junit missing/junit.xml
}

test_explain_gives_the_reason() {
  exits 0 crosscheck explain sacrifice a1 b2 c3
  has out 'Answer: YES'
  has out 'Rb3+'
  exits 2 crosscheck explain sacrifice a1 c3 b2
  has err 'the kings touch'
}

test_validate_is_strict() {
  exits 0 crosscheck validate rook <<<$'1\nd5'
  exits 1 crosscheck validate rook <<<$'1\nd5 '
  has err '<stdin>:2:3:'
  exits 1 crosscheck validate sacrifice <<<$'1\na1 h8 h7'
  exits 0 crosscheck validate sacrifice --allow-check <<<$'1\na1 h8 h7'
  exits 2 crosscheck validate rook missing
}

test_check_has_testlibs_exit_codes() {
  echo 1 a1 b2 c3 >in
  for answer in YES NO Yes maybe; do echo $answer >$answer; done
  exits 0 crosscheck check sacrifice in YES YES report
  has report ok
  exits 0 crosscheck check sacrifice --testset tests --group '' in YES YES report -appes
  equal "$(xmllint --xpath 'string(/result/@outcome)' report)" accepted
  echo '<&>' >markup
  exits 2 crosscheck check sacrifice in markup YES report -APPES
  equal "$(xmllint --xpath 'string(/result/@outcome)' report)" presentation-error
  exits 1 crosscheck check sacrifice in NO
  exits 1 crosscheck check sacrifice in Yes
  has err 'letter case'
  exits 0 crosscheck check sacrifice in Yes --ignore-case
  exits 2 crosscheck check sacrifice in maybe
  exits 2 crosscheck check sacrifice in missing
  exits 2 crosscheck check sacrifice in /dev/zero
  exits 3 crosscheck check sacrifice in NO NO
  exits 3 crosscheck check sacrifice maybe YES
  exits 3 crosscheck check sacrifice <(echo 0) /dev/null
  exits 3 crosscheck check sacrifice in
}

test_gen_repeats_itself_and_mixes_no_runs() {
  exits 0 crosscheck gen queens --out a
  exits 0 crosscheck gen queens --out a
  echo mine >a/mine.in
  exits 2 crosscheck gen queens --out a --seed 2
  exits 0 crosscheck gen queens --out a --seed 2 --force
  exits 0 crosscheck gen queens --out b --seed 2
  equal "$(diff -r a b || true)" 'Only in a: mine.in'
}

test_bad_usage_is_exit_2() {
  for words in '' bishop 'verify bishop' 'verify --jobs 0' 'verify --seed -1' 'verify --shard 0/2' 'verify --what' \
    'verify --backend mmx' 'fuzz --time soon' 'judge rook' 'gen rook'; do
    # shellcheck disable=SC2086
    exits 2 crosscheck $words
    [[ -s err && ! -s out ]] || fail "no message for: $words"
  done
}

test_help_manual_and_completions_agree() {
  crosscheck manual man >crosscheck.1
  exits 0 env MANWIDTH=100 man --warnings -l crosscheck.1
  equal "$(grep -c warning err || true)" 0
  mv out manual
  crosscheck manual zsh >_crosscheck
  zsh -n _crosscheck
  for command in verify judge fuzz stress mutants solve explain validate check gen export merge doctor; do
    exits 0 crosscheck $command --help
    has out Example
    mapfile -t flags < <(grep -oE -- '--[a-z-]+' out | grep -vE 'help|version')
    for flag in "${flags[@]}"; do
      has manual "$flag"
      has _crosscheck "$flag"
    done
  done
  # shellcheck source=/dev/null
  source <(crosscheck manual bash)
  COMP_WORDS=(crosscheck judge sac) COMP_CWORD=2
  _crosscheck
  equal "${COMPREPLY[*]}" sacrifice
  COMP_WORDS=(crosscheck judge rook --ht) COMP_CWORD=3
  _crosscheck
  equal "${COMPREPLY[*]}" --html
}

run_tests
