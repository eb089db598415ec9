#!/usr/bin/env bash
# Usage: embed.sh FUNCTION PREFIX FILE...
# Prints C++ in which FUNCTION() returns each FILE, named by its path after PREFIX.
set -euo pipefail
function=$1 prefix=$2
shift 2

echo '#include "base/embedded.h"'
echo "namespace crosscheck { using namespace std::literals;"
echo "std::span<const EmbeddedFile> $function() { static constexpr EmbeddedFile kFiles[] = {"
for file in "$@"; do
  echo "{\"${file#"$prefix"}\", \"\""
  od -An -v -tx1 "$file" | sed 's/ /\\x/g; s/.*/"&"/'
  echo '""sv},'
done
echo "}; return kFiles; } }"
