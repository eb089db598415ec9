// Tries the edits of a rejected program, the likely ones first, until one is shown to be right.
#pragma once

#include "repair/edit_tester.h"
#include "repair/rejected.h"

namespace crosscheck {

// Fills in the suggestion, the count of edits and `grounds.fix_search`, which must be there. The
// checker of `failed_set` is for the counterexample. An edit that has got through the tests by the
// deadline still gets its hunt and its fresh runs.
absl::Status SearchForFix(Rejected& rejected, const std::shared_ptr<const TestSet>& failed_set,
                          EditTester& tester, absl::Time deadline);

}  // namespace crosscheck
