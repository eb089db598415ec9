// One hunt on an accepted solution, against another.
#pragma once

#include "audit/package.h"

namespace crosscheck {

// Logs what it finds, and gives the number of inputs that ran. The jury must be prepared to hunt.
absl::StatusOr<uint64_t> HuntSolution(AuditedPackage& package, const JurySubmission& submission,
                                      HuntGoal goal, absl::Duration time);

// ", on line 7: ...", from the first hint, or else from what the run printed. It may be empty.
std::string CauseText(const std::vector<LineHint>& hints, const Execution& run);

}  // namespace crosscheck
