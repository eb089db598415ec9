#!/usr/bin/env bash
# Plants one fault at a time in a sound package, and expects `audit` to find it. Each runs only the
# check that should, unless WHOLE_AUDIT gives the time for a whole audit.
# shellcheck source=cli/tests/audit_packages.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/audit_packages.sh"

# Usage: finds CHECK KIND certain|doubtful TEXT   The audit is stopped once it has named the finding.
finds() {
  local how=(--only "$1" --time "${seconds:-60}")
  [[ -z ${WHOLE_AUDIT:-} ]] || how=(--time "$WHOLE_AUDIT")
  : >err
  crosscheck audit p "${how[@]}" --json >out 2>err &
  until grep -qsE "^p: $([[ $3 == certain ]] || echo 'look at ')$2: .*$4" err || ! kill -0 $! 2>/dev/null; do sleep 0.05; done
  kill $! 2>/dev/null || true
  wait $! || true
  holds "any(.problems[0].findings[]; .kind == \"$2\" and .certain == (\"$3\" == \"certain\") and (.message | test(\"$4\")))"
  echo "found $2: $4"
}

# A busy machine may need more time before every check has run.
test_sound_packages_have_no_certain_fault() {
  for package in shopping roads means guess; do
    plant $package
    for time in ${WHOLE_AUDIT:-10 30 90}; do
      crosscheck audit p --time "$time" --json >out 2>err && code=0 || code=$?
      holds 'all(.problems[0].findings[]; .certain == false)'
      ((code == 3)) || break
    done
    equal "$code" 0
    holds 'all(.problems[0].checks[]; .done != [])'
  done
}

check=output_validator/check.cpp
test_a_checker_that_accepts_too_much() {
  plant shopping $check '/no such item/d'
  finds checker checker-accepts certain 'which the input does not have'
  plant shopping $check 's/Require(bought.insert(name).second, .*/bought.insert(name);/'
  finds checker checker-accepts doubtful 'an item is repeated'
  plant shopping $check '/text after the end/d'
  finds checker checker-accepts certain 'after its end'
  plant shopping $check 's/Require(static_cast<bool>(std::cin >> name), .*/if (!(std::cin >> name)) break;/'
  finds checker checker-accepts certain 'without its last'
  plant shopping $check 's/Require(count == best,/Require(count == best || count == "impossible",/'
  finds checker checker-accepts certain 'where there is an answer'
  plant shopping $check 's/std::cin >> count;/if (!(std::cin >> count)) return 42;/'
  finds checker checker-accepts certain 'an empty output'
  plant roads output_validators/check.c 's/if (k != get(.*/if (k < 1) return 43;/'
  finds checker checker-accepts doubtful 'one item less'
  plant roads output_validators/check.c 's/labs(x) > 1e9/0/'
  finds checker checker-accepts doubtful '429496'
}

test_a_checker_of_real_numbers() {
  plant means problem.yaml 's/validator_flags.*/validation: custom/'
  write p/output_validators/check.py 'import sys' 'try: got = list(map(float, sys.stdin.read().split()))' 'except ValueError: sys.exit(43)' \
    'want = list(map(float, open(sys.argv[2]).read().split()))' \
    'sys.exit(43 if len(got) != len(want) or any(abs(a - b) > 1e-6 * max(1, b) for a, b in zip(got, want)) else 42)'
  finds checker checker-accepts certain 'nan in place of'
  plant means problem.yaml '/validator_flags/d'
  finds checker checker-rejects certain 'a quarter of what the statement allows'
  plant means problem.yaml 's/1e-6/1e-2/'
  finds checker checker-accepts doubtful '100 times'
}

test_a_checker_that_fails_or_minds_spacing() {
  plant shopping $check 's/Require(count == best, .*/Require(count == best || std::stoi(count) == -7, "");/'
  finds checker checker-fails certain 'signal 6'
  plant roads output_validators/check.c 's/to < 1 ||/to < -9 ||/'
  finds checker checker-fails certain 'has undefined behaviour'
  plant roads output_validators/check.c 's/!= 1) exit(43); long/!= 1) for (volatile int i = 0;; i++) {} long/'
  finds checker checker-fails certain 'takes more than'
  plant roads output_validators/check.c 's/return scanf.*/return getchar() == 10 \&\& getchar() == EOF ? 42 : 43; }/'
  finds checker checker-rejects certain 'a right output with'
  plant guess output_validator/interactor.py 's/not line.isdigit() or //'
  finds checker checker-fails certain 'ValueError'
}

test_a_validator_that_accepts_too_much() {
  local v=input_validators/validate.py
  plant shopping $v 's/n <= 100000/n <= 100001/'
  finds validator validator-accepts certain 'n = 100001'
  plant shopping $v '/a name is repeated/d'
  finds validator validator-accepts certain 'breaks the rule .s distinct'
  holds '.problems[0].findings[0].statement == "All names are distinct."'
  plant shopping $v 's/\[a-z\]/[a-zA-Z]/'
  finds validator validator-accepts certain 'which is outside'
  plant shopping $v 's/1,8/1,9/'
  finds validator validator-accepts certain 'len.s. = 9'
  plant shopping $v '/text after the end/d'
  finds validator validator-accepts certain 'after the end'
  plant roads input_validators/v.cpp '/c == 48/d'
  finds validator validator-accepts certain 'a zero in front'
  plant roads input_validators/v.cpp 's/c != end/c > 32/'
  finds validator validator-accepts certain 'a tab for a space'
  plant roads input_validators/v.cpp 's/if (top(u) == top(v))/if (u == v)/'
  finds validator validator-accepts certain 'breaks the rule'
  plant means input_validators/v.ctd 's/all <= 50000/all <= 50001/'
  finds validator validator-accepts certain 'a sum of 50001'
  plant means input_validators/v.ctd 's/INT(l, n)/INT(1, n)/'
  finds validator validator-accepts certain 'r = [0-9]+ breaks the rule'
}

test_a_validator_that_rejects_too_much() {
  plant means input_validators/v.ctd 's/INT(1, 100, t)/INT(1, 99, t)/'
  rm p/data/secret/many.*
  finds validator validator-rejects certain 't <= 100'
  plant roads input_validators/v.cpp 's/get(2, 1000/get(3, 1000/'
  rm p/data/secret/pair.*
  finds validator validator-rejects certain 'n >= 2'
}

test_weak_tests() {
  plant roads
  rm p/data/secret/path.*
  finds tests bound-not-reached doubtful 'n only goes up to 6, and its bound is 1000'
  plant roads
  for ending in in ans; do cp p/data/secret/fork.$ending p/data/secret/spoon.$ending; done
  finds tests same-tests certain 'secret/spoon is the same as secret/fork'
  plant means
  rm p/data/sample/* p/data/secret/{high,long}.*
  finds tests weak-tests doubtful 'The tests still pass .*sum.c when line'
}

test_faulty_accepted_solutions() {
  seconds=30
  plant means submissions/accepted/slice.py 's/sum(a) \/ len(a)/sum(set(a)) \/ len(set(a))/'
  finds accepted accepted-wrong certain 'slice.py disagrees with'
  plant means submissions/accepted/slice.py 's/sum(a) \/ len(a)/sum(a) \/ len(a) * sum(a) \/ sum(a)/'
  finds accepted accepted-wrong certain 'slice.py crashes, on line 4: ZeroDivisionError'
  plant means submissions/accepted/sum.c 's/    printf/    volatile int unused = 5 * a[n];\n&/'
  finds accepted accepted-wrong doubtful 'has undefined behaviour, on line 9'
  plant means submissions/accepted/slice.py 's/sum(a) \/ len(a)/sum(x \/ a.count(x) * a.count(x) for x in a) \/ len(a)/'
  finds accepted accepted-slow certain 'twice the limit'
  plant roads submissions/accepted/walk.c 's/show(far);/show(n == 5 ? 1 : far);/'
  finds accepted accepted-wrong certain 'the checker does not take'
}

test_a_time_limit_that_is_too_close() {
  plant means
  cp p/submissions/accepted/sum.c p/submissions/time_limit_exceeded/
  finds time-limit time-limit certain 'is meant to be too slow'
  plant means submissions/accepted/sum.c 's/^int main() {/#include <time.h>\n& while (clock() < CLOCKS_PER_SEC * 0.25) {}/'
  finds time-limit time-limit doubtful 'should be at least 2 times that'
}

run_tests
