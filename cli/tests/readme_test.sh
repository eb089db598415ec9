#!/usr/bin/env bash
# Runs each `./crosscheck` line of the README, and compares the output that the README shows.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"

test_the_examples_work() {
  ln -s "$runfiles/cli/crosscheck" .
  cp -rL "$runfiles/examples" .
  mapfile -t commands < <(sed -nE 's/^(\$ )?(.*\.\/crosscheck [^#]*).*/\2/p' "$runfiles/README.md" | grep -v '`')
  ((${#commands[@]} >= 5)) || fail "the README has too few examples"
  for command in "${commands[@]}"; do
    # The fixtures that the README judges include wrong ones.
    [[ $command == *' judge '* || $command == *' stress '* ]] && code=1 || code=0
    exits "$code" bash -o pipefail -c "$command"
    cat out >>all
  done
  grep -q '^queens  *10,000,000 ' all || fail "verify does not try 10 million boards"
  sed -n '/^\$ /,/^```/p' "$runfiles/README.md" | grep -vE '^(\$ |```|$)' >shown
  [[ -s shown ]] || fail "the README shows no output"
  while IFS= read -r line; do has all "$line"; done <shown
}

run_tests
