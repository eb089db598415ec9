// From a failure to a small counterexample that the whole jury stands behind.
#pragma once

#include "jury/jury.h"
#include "task/task.h"

namespace crosscheck {

// For a test that the user or a generator gave. It is shown as it is if nothing smaller fails, or
// if `jury` is null. Fills in `graded` as TestSet::Assess must.
absl::StatusOr<Assessment> AssessGivenFailure(Jury* jury, const Program& program,
                                              const FailedTest& failed, absl::Duration shrink_time,
                                              Graded& graded);

// The same recipe at a share of its size, and not validated. Nothing if it gives no input there.
using Rescale = std::function<std::optional<Test>(double share)>;

struct MadeUpFailure {
  const Test& test;
  const TestRun* run;  // Null if it was not kept.
  Rescale rescale;     // Null for an input without a recipe.
};

// Nothing is shown if fresh runs of the jury's programs do not bear it out, or if a time-out does
// not come back in each of `graded.reruns`. If two solutions disagree on it, that is shown as
// ERROR, if `disputes` are wanted and a validator has passed it.
absl::StatusOr<Assessment> AssessMadeUpFailure(Jury& jury, const Program& program,
                                               const MadeUpFailure& failure, bool disputes,
                                               absl::Duration shrink_time, Graded& graded);

}  // namespace crosscheck
