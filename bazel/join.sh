#!/usr/bin/env bash
# Usage: join.sh FILE...
# Prints the C++ files as one. Errors and stack traces still name each file and its lines.
set -euo pipefail
for file in "$@"; do
  echo "#line 1 \"$file\""
  cat "$file"
done
