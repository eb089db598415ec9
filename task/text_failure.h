// Results for problems of which we know only the text.
#pragma once

#include "task/comparison.h"
#include "task/task.h"

namespace crosscheck {

// A rejection has `comparison` as its detail.
absl::StatusOr<Ruling> CompareWithAnswer(const Test& test, std::string_view output,
                                         const Comparison& comparison);

// Sets the verdict, the counterexample and a WA's outcome, as TestSet::Assess must.
absl::Status ShowFailure(const FailedTest& failure, Graded& graded);

// What the checker said, as a report shows it.
std::string ReasonOf(const Ruling& ruling);

}  // namespace crosscheck
