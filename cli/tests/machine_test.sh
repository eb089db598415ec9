#!/usr/bin/env bash
# A fault of the machine is never a submission's, and a folder's name is never a command.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"

test_a_damaged_cache_entry_is_built_again() {
  fixture languages/rook.c rook/one_line.py
  export XDG_CACHE_HOME=$PWD/cache
  # A small header is precompiled in the same way, and far sooner.
  echo '{"languages": [{"name": "cpp", "precompiled_header": "stdio.h"}]}' >small.json
  cp rook.c rook.cpp
  exits 0 crosscheck judge rook rook.c one_line.py rook.cpp --settings small.json
  truncate -s 1000 cache/crosscheck/compiled/*/{program,*.gch}
  rm cache/crosscheck/compiled/*/main.py
  exits 0 crosscheck judge rook rook.c one_line.py rook.cpp --settings small.json
}

test_a_full_cache_disk_stops_nothing() {
  fixture languages/rook.c
  mkdir cache
  exits 0 bwrap --dev-bind / / --size 65536 --tmpfs "$PWD/cache" --setenv XDG_CACHE_HOME "$PWD/cache" \
    crosscheck judge rook rook.c
}

test_an_inherited_limit_is_raised_or_named() {
  fixture faults/deep_stack.cpp
  for limit in 's 8192' 'v 1000000' 'd 100000' 'f 100' 'n 100'; do
    exits 0 bash -c "ulimit -S -$limit && crosscheck judge rook deep_stack.cpp"
    # Without this right, not even root can raise a hard limit.
    for command in 'judge rook deep_stack.cpp' doctor; do
      exits 3 unshare --user bash -c "ulimit -$limit && crosscheck $command"
      cat out err | grep -qF "ulimit -H${limit% *}" || fail "$command does not name the limit $limit"
    done
  done
}

test_an_old_bubblewrap_is_called_old() {
  fixture languages/rook.c
  mkdir bin
  # shellcheck disable=SC2016
  printf '#!/bin/sh\n[ "$1" = --version ] && echo bubblewrap 0.6.1\n' >bin/bwrap
  chmod +x bin/bwrap
  exits 3 env PATH="$PWD/bin:$PATH" crosscheck judge rook rook.c
  has err 'version 0.6.1, which is too old'
  equal "$(grep -c AppArmor err || true)" 0
}

test_every_command_takes_any_folder_name() {
  # shellcheck disable=SC2016
  name='x $(touch marker) `touch marker`;'\''"%s=*'
  mkdir "$name"
  cd "$name"
  mkdir "tmp $name"
  fixture languages/rook.c
  zip -q "$name.zip" rook.c
  export TMPDIR=$PWD/tmp\ $name XDG_CACHE_HOME=$PWD/cache\ $name
  exits 0 crosscheck gen rook --out "gen $name"
  exits 0 crosscheck export rook "export $name"
  for flags in '' --no-sandbox; do
    exits 0 crosscheck judge rook "$name.zip" --tests "gen $name" --html "$name.html" $flags
  done
  exits 0 crosscheck stress rook "$name.zip" --time 100ms
  exits 0 crosscheck mutants rook --tests "gen $name"
  crosscheck verify queens --cases 10 --json >"$name.json"
  exits 0 crosscheck merge "$name.json"
  exits 1 crosscheck fuzz rook --solver own-square --time 1s --dir "$name" --json
  mv out found
  exits 1 bash -c "$(jq -r '.targets[0].findings[0].replay' found)"
  exits 0 crosscheck fuzz --promote "$(jq -r '.targets[0].findings[0].path' found)" --corpus "corpus $name"
  exits 0 crosscheck fuzz queens --time 1s --dir "$name"
  exits 0 crosscheck fuzz queens --minimize --merge "$name" --dir "all $name"
  equal "$(find .. -name marker)" ''
}

test_slurm_keeps_earlier_results_when_the_job_is_refused() {
  mkdir bin results
  printf '#!/bin/sh\nexit 1\n' >bin/sbatch
  chmod +x bin/sbatch
  crosscheck verify rook --json >results/shard-1.json
  cp results/shard-1.json earlier
  exits 3 env PATH="$PWD/bin:$PATH" "$runfiles/ci/slurm-array" 1 results verify rook
  cmp earlier results/shard-1.json
}

run_tests
