// From a program that runs to its result, on fixed tests or on a hunt's.
#pragma once

#include "judge/test_loop.h"

namespace crosscheck {

struct ExamineOptions {
  absl::Duration shrink_time = absl::Seconds(10);
  bool reruns = true;  // Whether a counterexample is run again, to see if it always fails.
  bool shows_progress = true;
};

// What is needed to try the counterexample again.
struct Examined {
  std::shared_ptr<const TestSet> tests;
  std::optional<FailedTest> shown;
  std::optional<FailedTest> unshrunk;  // The test that `shown` was made from.

  // Shrinking must not change a verdict, so other dialects are tried on this.
  const FailedTest& failure() const { return unshrunk ? *unshrunk : *shown; }
};

// A quick program that passes them is screened on more, if the tests have any.
absl::StatusOr<Examined> ExamineOnTests(const Program& program,
                                        const std::shared_ptr<const TestSet>& tests,
                                        SpareJobs& spare, const std::function<void()>& after_each,
                                        const ExamineOptions& options, Graded& graded);

// Until a test fails or the time ends. All of the first round runs, however short the time.
absl::StatusOr<Examined> ExamineOnHunt(const Program& program, Hunt& hunt, absl::Duration time,
                                       SpareJobs& spare, const ExamineOptions& options,
                                       Graded& graded);

// Sets `graded.reruns` and `graded.reruns_failed`.
absl::Status Rerun(const Program& program, Checker& checker, const FailedTest& failure,
                   Graded& graded);

// The judge's own part of the message, once a task has assessed a run.
void CompleteMessage(const Program& program, const Assessment& assessment, Graded& graded);

}  // namespace crosscheck
