// Edits a rejected program, and goes on from each edit that helps, until one version is shown to
// be right.
#pragma once

#include "repair/edit_tester.h"
#include "repair/rejected.h"

namespace crosscheck {

// Fills in the suggestion, the count of edits and `grounds.fix_search`, which must be there. The
// checker of `failed_set` is for the counterexample. It borrows only from `solutions`.
absl::Status SearchForFix(Rejected& rejected, const std::shared_ptr<const TestSet>& failed_set,
                          std::span<const Submission> solutions, EditTester& tester,
                          absl::Time deadline);

}  // namespace crosscheck
