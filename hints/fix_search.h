// Tries the edits of a rejected program, the likely ones first, until one is shown to be right.
#pragma once

#include "hints/proving_ground.h"
#include "judge/workshop.h"

namespace crosscheck {

struct Rejected {
  const Draft& draft;
  const FailedTest& failure;
  std::shared_ptr<const TestSet> tests;  // Whose checker is for `failure`.
  bool fails_now_and_then = false;
  bool fails_checks = false;  // Such as a sanitizer's.
  size_t warnings = 0;
};

// Starts from `graded.hints`, and fills in the suggestion, its note and the count of edits. An edit
// that has got through the tests by the deadline still gets its hunt and its fresh runs.
absl::Status SearchForFix(const Rejected& rejected, Workshop& workshop, ProvingGround& ground,
                          absl::Time deadline, Graded& graded);

}  // namespace crosscheck
