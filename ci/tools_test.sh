#!/usr/bin/env bash
# Finding Bazel, with a stand-in for it and a release server on the loopback address.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
version=$(<"$runfiles/.bazelversion")

# Usage: fake_bazel FILE VERSION
fake_bazel() {
  mkdir -p "$(dirname "$1")"
  printf '#!/bin/sh\necho "bazel %s"\n' "$2" >"$1"
  chmod +x "$1"
}

# Prints the command that find_bazel picks, on a machine that has no conda and only our Bazel.
picked() {
  mkdir -p bin
  for tool in bash dirname mkdir mktemp curl sha256sum rm chmod mv; do ln -sf "$(command -v $tool)" bin; done
  # shellcheck disable=SC2016
  env PATH="$PWD/bin" XDG_CACHE_HOME="$PWD/cache" CROSSCHECK_BAZEL_URL="${url:-file:///nowhere}" no_proxy=127.0.0.1 \
    bash -ec 'source "$0/ci/tools.sh"; find_bazel; echo "${bazel[0]}"' "$runfiles"
}

test_a_bazel_on_path_needs_the_right_version() {
  fake_bazel bin/bazel "$version"
  equal "$(picked)" "$PWD/bin/bazel"
  fake_bazel bin/bazel 4.2.3
  exits 3 picked
}

test_a_download_must_match_its_checksum() {
  file=site/$version/bazel-$version-linux-x86_64
  fake_bazel "$file" "$version"
  sha256sum <<<other >"$file.sha256"
  python3 -u -m http.server --bind 127.0.0.1 --directory site 0 >server.log 2>&1 &
  trap 'kill $!' EXIT
  eventually grep -q ' port ' server.log
  url=http://127.0.0.1:$(sed -nE 's/.* port ([0-9]+).*/\1/p' server.log)

  exits 3 picked
  has err 'SHA-256'
  equal "$(ls cache/crosscheck/tools)" ''
  sha256sum "$file" >"$file.sha256"
  equal "$("$(picked)")" "bazel $version"
}

run_tests
