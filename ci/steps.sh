# shellcheck shell=bash
# Runs a script's steps to the end, whatever fails, and counts them. Source it.

passed=0 failed=0

# Usage: step COMMAND...
step() {
  echo "== $*" >&2
  if "$@"; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    echo "== FAILED: $*" >&2
  fi
}

finish() {
  echo "$passed passed, $failed failed"
  ((passed > 0 && failed == 0))
}
