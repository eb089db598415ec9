#!/usr/bin/env bash
# What users stored must open in every later release. Release 0.1.0 wrote the files in stored/:
# never regenerate them, and add a new format's files beside them.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
stored=$runfiles/cli/tests/stored

test_reports_open_whole() {
  for report in verify:1 judge:1 fuzz:1 mutants:0; do
    exits "${report#*:}" crosscheck merge "$stored/${report%:*}.json" --json
    holds "contains($(<"$stored/${report%:*}.json"))"
  done
}

test_a_campaign_resumes() {
  cp -rL "$stored/campaign" .
  chmod -R u+w campaign
  exits 1 crosscheck fuzz queens --time 1s --dir campaign --json
  holds ".targets[0].executions > $(jq '.targets[0].executions' "$stored/fuzz.json")"
  holds ".targets[0].findings == $(jq '.targets[0].findings' "$stored/fuzz.json")"
}

test_a_promoted_corpus_loads() { exits 0 crosscheck verify queens --cases 1 --corpus "$stored/corpus"; }

run_tests
