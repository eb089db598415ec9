#!/usr/bin/env bash
# What users stored must open in every later release. The files in stored/ are as they were first
# written: never regenerate them, and add a new format's files beside them.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
stored=$runfiles/cli/tests/stored

test_reports_open_whole() {
  for report in verify:1 judge:1 fuzz:1 mutants:0 contest:1 audit:1; do
    exits "${report#*:}" crosscheck merge "$stored/${report%:*}.json" --json
    holds "contains($(<"$stored/${report%:*}.json"))"
  done
}

test_a_suggestion_of_one_line_becomes_a_list_of_edits() {
  exits 1 crosscheck merge "$stored/suggestion.json" --json
  holds "contains($(jq '.submissions[0].suggestion |= {edits: [.]}' "$stored/suggestion.json"))"
  holds '.submissions[0] | .suggestion.source == (.source | sub("best = 0"; "best = -2000000000"))'
}

test_a_campaign_resumes() {
  cp -rL "$stored/campaign" .
  chmod -R u+w campaign
  exits 1 crosscheck fuzz queens --time 1s --dir campaign --json
  holds ".targets[0].executions > $(jq '.targets[0].executions' "$stored/fuzz.json")"
  holds ".targets[0].findings == $(jq '.targets[0].findings' "$stored/fuzz.json")"
}

test_a_result_folder_opens() {
  cp -rL "$stored/results" .
  chmod -R u+w results
  fixture rook/own_square.py
  exits 1 crosscheck judge rook own_square.py --cases 1 --dir results --json
  # A result's name depends on this machine's Python, so the stored one takes the new one's place.
  for file in results/????????*.json; do cp "$stored"/results/????????*.json "$file"; done
  exits 1 crosscheck judge rook own_square.py --cases 1 --dir results --json
  has err '1 result kept'
  holds ".submissions[0] | contains($(jq 'del(.schema)' "$stored"/results/????????*.json))"
}

test_a_folder_of_generated_tests_is_replaced() {
  cp -rL "$stored/generated" .
  chmod -R u+w generated
  exits 0 crosscheck gen queens --cases 1 --out generated --force
  [[ ! -e generated/given.in && -e generated/mine.in ]] || fail "the earlier run's files were not told from the user's"
}

test_a_promoted_corpus_loads() { exits 0 crosscheck verify queens --cases 1 --corpus "$stored/corpus"; }

test_an_input_format_still_means_the_same() {
  local format=$stored/input-format/1.format input=$stored/input-format/1.in
  exits 0 crosscheck validate --input-format "$format" "$input"
  for change in '3s/1/2/' '4s/1/2/' 's/0.25/0.255/' 's/S/./' 's/ 7/ 9/' 's/:30/:60/' 's/-1 8/8 -1/'; do
    edited "$change" "$input" >changed.in
    exits 1 crosscheck validate --input-format "$format" changed.in
  done
}

run_tests
