#!/usr/bin/env bash
# Usage: catalogue.sh PROBLEM...   Prints C++ that defines AllSubjects().
set -euo pipefail
printf '#include "chess/harness/%s.h"\n' catalogue "$@"
echo 'std::span<const crosscheck::Subject* const> crosscheck::AllSubjects() {'
echo "  static const Subject* const subjects[] = {$(printf '&%sSubject(), ' "${@^}")};"
echo '  return subjects;'
echo '}'
