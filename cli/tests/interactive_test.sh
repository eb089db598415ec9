#!/usr/bin/env bash
# Interactive and multi-pass problems.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
only_cpython

# Usage: program FILE STATEMENTS   In C. ask() prints a number, and get() reads one or gives -1.
program() {
  write "$1" '#include <stdio.h>' '#include <stdlib.h>' '#include <unistd.h>' \
    'void ask(int n) { printf("%d\n", n); fflush(stdout); }' 'int get() { int n = -1; scanf("%d", &n); return n; }' \
    'int from(char* name) { int n = -1; FILE* f = fopen(name, "r"); if (f) fscanf(f, "%d", &n); return n; }' \
    "int main(int c, char** v) { $2 }"
}

# Usage: talking STATEMENTS [LINE...]   The package p, in which the interactor runs those after it has sent its n.
talking() {
  doubling 'validation: custom interactive' "${@:2}"
  edit 's/time_limit: 2/time_limit: 0.2/' p/problem.yaml
  rm -r p/data/sample p/data/secret/1.ans
  program p/output_validators/talk.c "int n = from(v[1]); ask(n); $1"
  program p/submissions/accepted/right.c 'ask(2 * get());'
}

guess() { cp -rL "$runfiles/examples/guess" . && chmod -R u+w guess; }

test_blame_does_not_depend_on_who_is_quicker() {
  program s/a-right.c 'ask(2 * get());'
  program s/b-wrong-then-crash.c 'ask(0); abort();'
  program s/c-wrong-then-spin.c 'ask(0); for (;;);'
  program s/d-crash.c 'get(); abort();'
  program s/e-right-then-crash.c 'ask(2 * get()); usleep(30000); abort();'
  program s/f-right-then-spin.c 'ask(2 * get()); for (;;);'
  program s/g-ends-early.c ''
  program s/h-closes-then-crash.c 'close(1); usleep(30000); abort();'
  program s/i-right-then-floods.c 'ask(2 * get()); for (int i = 0; i < 300000; i++) puts("123456789");'
  program s/j-sleeps.c 'sleep(100);'
  program s/k-reads-to-the-end.c 'ask(2 * get()); while (get() != -1);'
  for delay in 0 200000; do
    talking "usleep($delay); return get() == 2 * n ? 42 : 43;"
    exits 1 crosscheck judge p s --shrink-time 0s --json
    equal "$(jq -r '[.submissions[].verdict] | join(" ")' out)" 'AC WA WA RE RE TLE WA RE AC TLE AC'
  done
}

test_waiting_for_the_jury_costs_nothing_and_its_faults_are_its_own() {
  talking 'if (get() != 2 * n) return 43; sleep(2); close(1); return get() == 1 ? 42 : 43;'
  program right.c 'ask(2 * get()); while (get() != -1); ask(1);'
  exits 0 crosscheck judge p right.c
  talking 'if (get() != 2 * n) return 43; abort();'
  exits 3 crosscheck judge p right.c
  says 'the output validator p/output_validators/talk.c is killed by signal 6'
  talking 'return 42;'
  exits 3 crosscheck judge p right.c
  says 'accepts a garbled output'
}

test_an_interactor_that_runs_out_of_time_blames_only_one_who_talks_on() {
  talking 'while (get() == n) { for (volatile int i = 0; i < 100000; i++); ask(n); } return 43;'
  edit 's/time_limit: 0.2/time_limit: 5, validation_time: 0.3/' p/problem.yaml
  program on.c 'for (;;) ask(get());'
  exits 1 crosscheck judge p on.c --shrink-time 0s
  says "until the interactor's time is over"
  program p/output_validators/talk.c 'ask(1); if (get() < 0) return 43; for (;;);'
  exits 3 crosscheck judge p on.c
}

test_a_failure_shows_its_dialogue_and_a_missing_flush_is_named() {
  guess
  exits 1 crosscheck judge guess guess/submissions --json --html page.html
  holds '.submissions[1] | .verdict == "TLE" and (.message | contains("not flushed: use fflush")) and .counterexample.dialogue == "<1\n"'
  holds '.submissions[2].counterexample | .input == "2 2\n" and .reason == "too many guesses" and (.dialogue | startswith("<2\n>1\n<higher\n"))'
  has page.html '&lt;higher'
  exits 0 crosscheck verify guess
  exits 3 crosscheck check guess /dev/null /dev/null
  mkdir -p class/ana && cp guess/submissions/time_limit_exceeded/unflushed.c class/ana/A.c
  exits 0 crosscheck contest class --problem A=guess --json
  holds '.entrants[0].problems[0] | .verdict == "TLE" and .secret'
}

test_the_submission_cannot_read_the_input() {
  talking 'return get() == 2 * n ? 42 : 43;'
  program peek.c "ask(from(\"/tmp/test.in\") < 0 && from(\"$PWD/p/data/secret/1.in\") < 0 ? 2 * get() : 0);"
  exits 0 crosscheck judge p peek.c
  write reopen.py 'print(2 * int(open("/dev/stdin").readline()), file=open("/dev/stdout", "w"), flush=True)'
  exits 0 crosscheck judge p reopen.py
}

test_a_submission_may_close_its_output_and_read_on() {
  talking 'if (get() != 2 * n || get() != -1) return 43; ask(0); return 42;'
  program closes.c 'ask(2 * get()); fclose(stdout); return get();'
  exits 0 crosscheck judge p closes.c
}

test_a_hunt_does_not_trust_an_interactor_without_the_answer_that_it_reads() {
  for check in 'get() == from(v[2])' 'from(v[2]) < 0 || get() == from(v[2])'; do
    talking "return $check ? 42 : 43;"
    write p/data/secret/1.ans 18
    exits 0 crosscheck judge p right.py
    # With another solution, and without.
    for program in right.py p/submissions/accepted/right.c; do
      exits 3 crosscheck stress p $program --cases 20
      says 'the interactor needs an answer file'
    done
  done
}

test_an_included_driver_may_fork_and_keeps_its_folder() {
  talking 'return get() == 2 * n ? 42 : 43;'
  write p/include/python3/driver/main.py 'import os, runpy' 'if os.fork(): os.wait()' \
    'else: runpy.run_path(os.path.dirname(__file__) + "/../right.py")'
  write p/include/c/pipes.c '#include <unistd.h>' '__attribute__((constructor)) void early() { int e[2]; for (int i = 0; i < 4; i++) pipe(e); }'
  exits 0 crosscheck judge p right.py p/submissions/accepted/right.c
}

test_a_hunt_makes_up_the_interactors_input_and_a_fix_is_found() {
  program talk.c 'int n = from(v[1]); ask(n); if (get() == 2 * n) return 0; fputs("not twice", stderr); return 1;'
  write p.format 'n  1..1000'
  write wrong.py 'n = int(input())' 'print(n * 2 if n < 1000 else 0, flush=True)'
  exits 1 crosscheck stress --interactor talk.c --input-format p.format wrong.py --suggest --suggest-time 20s --json
  holds '.submissions[0] | .verdict == "WA" and .suggestion.edits[0].line == 2 and (.counterexample | .input == "1000\n" and .dialogue == "<1000\n>0\n")'
  program right.c 'ask(2 * get());'
  exits 0 crosscheck stress --interactor talk.c --input-format p.format right.c --cases 50 --json
  holds '.submissions[0] | .unchecked == 0 and (.message | startswith("Right on"))'
  exits 0 crosscheck judge --interactor talk.c --input-format p.format right.c
  write problem.txt 'This is an interactive problem.' Input 'n (1 <= n <= 5)'
  exits 2 crosscheck stress --statement problem.txt right.c
  has err 'it needs --interactor FILE'
}

test_a_checker_judges_what_a_testlib_interactor_writes() {
  program talk.c 'ask(from(v[1])); fprintf(fopen(v[2], "w"), "%d\n", get());'
  program check.c 'return from(v[2]) != from(v[3]);'
  program right.c 'ask(2 * get());'
  program wrong.c 'ask(get() + 2);'
  write tests/1.in 2
  write tests/2.in 3
  exits 1 crosscheck judge --interactor talk.c --checker check.c --reference right.c --tests tests right.c wrong.c --json
  equal "$(verdicts)" 'right.c AC,wrong.c WA'
}

test_passes_share_the_validators_files_and_none_of_the_submissions() {
  for type in multi-pass 'multi-pass interactive'; do
    doubling 'problem_format_version: 2025-09' "type: $type"
    # The second pass gets what the first printed, and must give the secret.
    write p/output_validator/v.py 'import os, sys' 'n = open(sys.argv[1]).read()' 'os.chdir(sys.argv[3])' \
      "if 'interactive' in '$type': print(n, end='', flush=True)" 'said = sys.stdin.readline()' \
      'if os.path.exists("secret"): sys.exit(42 if said == open("secret").read() else 43)' \
      'open("secret", "w").write(n)' 'open("nextpass.in", "w").write(said if said.startswith("-") else "")' 'sys.exit(42)'
    program right.c 'ask(-get());'
    program keeps.c 'if (from("/tmp/n") < 0) fprintf(fopen("/tmp/n", "w"), "%d", get()), ask(-1); else ask(from("/tmp/n"));'
    exits 1 crosscheck judge p keeps.c right.c --shrink-time 0s --json
    equal "$(verdicts)" 'keeps.c WA,right.c AC'
    holds '.submissions[0].counterexample.dialogue == "<4\n>-1\n---\n<-1\n>-1\n"'
  done
  edit 's/time_limit: 2/&, validation_passes: 1/' p/problem.yaml
  exits 3 crosscheck judge p right.c
  says 'the problem has at most 1 pass'
  edit 's/^sys.exit(42)/sys.exit(43)/' p/output_validator/v.py
  exits 3 crosscheck judge p right.c
  says 'writes nextpass.in for sample/1, but rejects it'
}

run_tests
