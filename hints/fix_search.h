// Tries the edits of a rejected program, the likely ones first, until one is shown to be right.
#pragma once

#include "hints/proving_ground.h"
#include "hints/rejected.h"

namespace crosscheck {

// Fills in the suggestion, its note and the count of edits. The checker of `failed_set` is for the
// counterexample. An edit that has got through the tests by the deadline still gets its hunt and
// its fresh runs.
absl::Status SearchForFix(Rejected& rejected, const std::shared_ptr<const TestSet>& failed_set,
                          ProvingGround& ground, absl::Time deadline);

}  // namespace crosscheck
