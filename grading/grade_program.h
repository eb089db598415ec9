// Runs a built program on fixed tests or on a hunt's, and fills in its result. An error is never
// the program's fault.
#pragma once

#include "grading/test_loop.h"

namespace crosscheck {

struct ResultOptions {
  absl::Duration shrink_time = absl::Seconds(10);
  bool reruns = true;  // Whether a counterexample is run again, to see if it always fails.
  bool shows_progress = true;
  bool shows_score = true;  // Not where the marks do not use it.
};

// The set keeps the test's files, and gives its checker.
struct TestOfSet {
  absl::StatusOr<TestRun> RunFresh(const Program& program) const {
    return RunTest(*program.NewRunner(), *set->NewChecker(), test);
  }

  Test test;
  std::shared_ptr<const TestSet> set;
};

// What is needed to try the counterexample again.
struct Reproducer {
  std::shared_ptr<const TestSet> tests;
  std::optional<FailedTest> shown;
  std::optional<FailedTest> unshrunk;  // The test that `shown` was made from.
  std::optional<TestOfSet> slowest;    // Of a hunt.

  // Shrinking must not change a verdict, so other dialects are tried on this.
  const FailedTest& failure() const { return unshrunk ? *unshrunk : *shown; }
};

// A quick program that passes them is screened on more, if the tests have any.
absl::StatusOr<Reproducer> GradeOnTests(const Program& program,
                                        const std::shared_ptr<const TestSet>& tests,
                                        SpareJobs& spare, const std::function<void()>& after_each,
                                        const ResultOptions& options, Graded& graded);

struct HuntBudget {
  absl::Duration time;
  uint64_t cases = UINT64_MAX;  // No round starts once this many have passed.
};

// Until a test fails or the budget ends. All of the first round runs, however small that is. A
// failure that is no verdict is shown only if no other is found.
absl::StatusOr<Reproducer> GradeOnHunt(const Program& program, Hunt& hunt, HuntBudget budget,
                                       SpareJobs& spare, const ResultOptions& options,
                                       Graded& graded);

}  // namespace crosscheck
