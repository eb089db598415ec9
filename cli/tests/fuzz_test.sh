#!/usr/bin/env bash
# A campaign from start to promotion.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"

test_every_target_compares_and_finds_nothing() {
  exits 0 crosscheck fuzz --time 3s --dir campaign --json
  equal "$(jq -r '.targets[].target' out)" "$(crosscheck fuzz --list)"
  holds '.targets | length >= 8 and all(.comparisons > 0 and .corpus_files > 0 and .findings == [])'
  mv out before
  exits 0 crosscheck fuzz queens --minimize --dir campaign --json
  holds ".targets[0].corpus_files < $(jq '.targets[] | select(.target == "queens").corpus_files' before)"
  exits 0 crosscheck fuzz --replay campaign
  # Two boards, spelled out: one with no pawn, and one with a pawn that both queens attack.
  rm campaign/queens/corpus/*
  printf '\xc1\x00\x0a' >campaign/queens/corpus/passes
  printf '\xc2\x00\x10\x02' >campaign/queens/corpus/fails
  exits 1 crosscheck fuzz queens --minimize --solver counts-twice --dir campaign
  rm -r campaign/queens/{corpus,findings}/*
  printf '\xc2\x00\x10\x02' >campaign/queens/corpus/fails
  exits 1 crosscheck fuzz queens --minimize --solver counts-twice --dir campaign
}

test_a_planted_bug_gives_one_finding_that_promotes_to_a_failing_test() {
  exits 1 crosscheck fuzz sacrifice --solver rook-passes-king --time 3s --dir 'my campaign' --json
  holds '.targets[0].findings | length == 1 and .[0].reproducible and (.[0].counterexample.input | startswith("1\n"))'
  finding=$(jq -r '.targets[0].findings[0].path' out)
  exits 1 bash -c "$(jq -r '.targets[0].findings[0].replay' out)"
  exits 0 crosscheck fuzz --promote "$finding" --corpus mine
  exits 0 crosscheck verify sacrifice --corpus mine
  equal "$(cut -sd'|' -f2 mine/*.txt | sed 's/^/1/' | crosscheck solve sacrifice --solver rook-passes-king)" YES
  equal "$(cut -sd'|' -f3 mine/*.txt)" ' NO '
}

test_a_finding_from_a_better_cpu_is_neither_passed_nor_marked_fixed() {
  exits 1 crosscheck fuzz queens --solver counts-twice --time 1s --dir campaign
  sed -i 's/"key": .*/"key": "avx4096",/; s/"solver": .*/"solver": "",/' campaign/queens/findings/*/finding.json
  exits 3 crosscheck fuzz --replay campaign/queens/findings/*
  has out '"avx4096", which cannot run here'
  exits 3 crosscheck fuzz --replay campaign --json
  holds '.targets[0].comparisons > 0'
  exits 1 crosscheck fuzz queens --time 1s --dir campaign --json
  holds '.targets[0].fixed == []'
}

has_counted() { cat campaign/rook/counters/* 2>/dev/null | tr -d '\0' | grep -aq .; }

test_a_campaign_resumes_after_a_kill_and_keeps_others_out() {
  crosscheck fuzz rook --time 5m --dir campaign --jobs 1 >/dev/null &
  eventually has_counted
  exits 3 crosscheck fuzz rook --time 1s --dir campaign
  has err 'another run'
  kill -KILL $!
  exits 137 wait $!
  exits 0 crosscheck fuzz --merge campaign --dir copy --json
  before=$(jq '.targets[0].executions' out)
  exits 0 crosscheck fuzz rook --time 1s --dir campaign --json
  holds "$before > 0 and .targets[0].executions > $before"
}

test_a_full_disk_stops_a_campaign_and_loses_nothing() {
  mkdir disk
  # shellcheck disable=SC2016
  exits 1 bwrap --dev-bind / / --size 8000000 --tmpfs "$PWD/disk" bash -c '
    crosscheck fuzz rook --solver own-square --time 1s --dir disk/campaign
    cat /dev/zero >disk/filler
    crosscheck fuzz rook --time 1s --dir disk/campaign
    (($? == 3)) || exit 9
    rm disk/filler
    crosscheck fuzz rook --time 1s --dir disk/campaign --json >resumed'
  holds '.targets[0] | .error == "" and (.findings | length == 1)' resumed
}

run_tests
