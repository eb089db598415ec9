# shellcheck shell=bash
# What the command-line tests share. Each function called test_* runs in a folder of its own.

set -uo pipefail
runfiles=$TEST_SRCDIR/crosscheck
export PATH=$runfiles/cli:$PATH XDG_CACHE_HOME=${XDG_CACHE_HOME:-$TEST_TMPDIR/cache} XDG_CONFIG_HOME=$TEST_TMPDIR/config
for tool in jq:jq zip:zip bsdtar:libarchive-tools xmllint:libxml2-utils; do
  command -v "${tool%:*}" >/dev/null || {
    echo "${tool%:*} is missing: install the package ${tool#*:}"
    exit 1
  }
done

fail() {
  printf 'FAILED: %s\n' "$*"
  tail -n 40 out err 2>/dev/null | cut -c1-300
  exit 1
}

# Usage: exits CODE COMMAND...   Leaves its output in the files out and err.
exits() {
  local wanted=$1 got=0
  shift
  "$@" >out 2>err || got=$?
  ((got == wanted)) || fail "exit $got, not $wanted: $*"
}

# Usage: has FILE TEXT
has() { grep -qF -- "$2" "$1" || fail "$1 lacks: $2"; }

lacks() { if [[ ! -f $1 ]] || grep -qF -- "$2" "$1"; then fail "$1 is missing, or has: $2"; fi; }

# Usage: says TEXT   In the file out, wherever its lines are wrapped.
says() { [[ $(tr -s ' \n' ' ' <out) == *"$1"* ]] || fail "out lacks: $1"; }

equal() { [[ $1 == "$2" ]] || fail "got '$1', not '$2'"; }

# Usage: holds JQ_FILTER [FILE]
holds() { [[ $(jq "if $1 then true else false end" "${2:-out}") == true ]] || fail "does not hold: $1"; }

# Usage: fixture PATH...   Copies from examples/submissions into this folder.
fixture() {
  local path
  for path; do cp -rL "$runfiles/examples/submissions/$path" . && chmod -R u+w .; done
}

# For a file whose tests are not about Python. PyPy takes four times as long to start.
only_cpython() {
  write "$XDG_CONFIG_HOME/crosscheck/settings.json" \
    '{"languages": [{"name": "python", "dialects": [{"name": "CPython", "replace": {"pypy3|python3": "python3"}}]}]}'
}

# Undoes that for one test.
both_pythons() { export XDG_CONFIG_HOME=$PWD/no-settings; }

# Copies the example package into this folder.
example() { cp -rL "$runfiles/examples/stretch" . && chmod -R u+w stretch; }

# Usage: write FILE LINE...
write() {
  mkdir -p "$(dirname "$1")"
  printf '%s\n' "${@:2}" >"$1"
}

# Usage: doubling [LINE...]   Makes the package p, whose answer is twice the input, and right.py and
# wrong.py. The lines go into problem.yaml.
doubling() {
  rm -rf p
  write p/problem.yaml 'name: Times' 'limits: {time_limit: 2}' "$@"
  write p/data/sample/1.in 4
  write p/data/sample/1.ans 8
  write p/data/secret/1.in 9
  write p/data/secret/1.ans 18
  write p/input_validators/v.c '#include <stdio.h>' '#include <stdlib.h>' \
    'int main(int c, char** v) { int n = 0; scanf("%d", &n); return n >= 1 && n <= (c > 1 ? atoi(v[1]) : 100) ? 42 : 43; }'
  write p/submissions/accepted/right.c '#include <stdio.h>' 'int main() { int n; scanf("%d", &n); printf("%d\n", 2 * n); }'
  write right.py 'print(int(input()) * 2)'
  write wrong.py 'print(int(input()) * 2 + 1)'
}

# Usage: polygon TESTS [GROUPS]   The package p, whose answer is twice the input.
polygon() {
  write p/tests/01 $'4\r'
  write p/files/gen.py 'import sys' 'print(len(sys.argv[-1]) if len(sys.argv) > 2 else sys.argv[1])'
  write p/files/many.py 'print(30, file=open("3", "w"))' 'print(40, file=open("04", "w"))'
  write p/files/valid.py 'import sys' 'text = sys.stdin.buffer.read()' \
    'sys.exit(3 if b"\r" in text or int(text) > (5 if "small" in sys.argv else 50) else 0)'
  write p/files/check.py 'import sys' 'got, answer = (open(name).read().split() for name in sys.argv[2:4])' \
    'if got == ["half"]: print("points 5 half", file=sys.stderr); sys.exit(7)' 'sys.exit(got != answer)'
  write p/solutions/main.txt 'print(2 * int(open("a.in").read()), file=open("a.out", "w"))'
  write p/solutions/small.py 'n = int(input())' 'print(2 * n if n < 35 else "half")'
  write p/files/bad/1 51
  write p/problem.xml '<problem short-name="twice"><judging input-file="a.in" output-file="a.out"><testset name="tests">' \
    '<time-limit>1000</time-limit><memory-limit>268435456</memory-limit><input-path-pattern>tests/%02d</input-path-pattern>' \
    "<answer-path-pattern>tests/%02d.a</answer-path-pattern><tests>$1</tests><groups>${2:-}</groups></testset></judging>" \
    '<files><executables><executable><source path="files/gen.py" type="python.3"/></executable>' \
    '<executable><source path="files/many.py" type="python.3"/></executable></executables></files><assets>' \
    '<checker><source path="files/check.py" type="python.3"/></checker>' \
    '<validators><validator><source path="files/valid.py" type="python.3"/><testset>' \
    '<input-path-pattern>files/bad/%d</input-path-pattern><tests><test verdict="invalid"/></tests></testset></validator></validators>' \
    '<solutions><solution tag="main"><source path="solutions/main.txt" type="python.3"/></solution>' \
    '<solution tag="wrong-answer"><source path="solutions/small.py" type="python.3"/></solution></solutions></assets></problem>'
}

# Usage: edited SED_SCRIPT FILE   Prints the changed file, and fails if nothing changed.
edited() {
  ! sed "$1" "$2" | cmp -s - "$2" || fail "$2 is not changed by: $1" >&2
  sed "$1" "$2"
}

# Usage: edit SED_SCRIPT FILE
edit() {
  edited "$1" "$2" >"$2.new"
  mv "$2.new" "$2"
}

# Usage: verdicts   Prints "PATH VERDICT,..." from the JSON in the file out.
verdicts() { jq -r '[.submissions[] | "\(.path) \(.verdict)"] | join(",")' out; }

# Usage: eventually COMMAND...
eventually() {
  local tries
  for ((tries = 0; tries < 1200; tries++)); do
    "$@" && return
    sleep 0.05
  done
  fail "never happened: $*"
}

run_tests() {
  local name failed=0 place=0
  [[ -z ${TEST_SHARD_STATUS_FILE:-} ]] || touch "$TEST_SHARD_STATUS_FILE"
  for name in $(compgen -A function "${TESTBRIDGE_TEST_ONLY:-test_}"); do
    ((place++ % ${TEST_TOTAL_SHARDS:-1} == ${TEST_SHARD_INDEX:-0})) || continue
    echo "== $name"
    SECONDS=0
    mkdir "$TEST_TMPDIR/$name"
    (
      set -eE
      trap 'echo "FAILED at line $LINENO: $BASH_COMMAND"' ERR
      cd "$TEST_TMPDIR/$name"
      "$name"
    )
    # Not `( ) || ...`, which would switch off set -e inside.
    # shellcheck disable=SC2181
    (($? == 0)) || failed=$((failed + 1))
    echo "== $name took $SECONDS s"
  done
  ((place > 0 && failed == 0))
}
