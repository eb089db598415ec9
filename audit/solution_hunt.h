// One hunt on an accepted solution, against another.
#pragma once

#include "audit/package.h"

namespace crosscheck {

// Logs what it finds, and gives the number of inputs that ran. The jury must be prepared to hunt.
absl::StatusOr<uint64_t> HuntSolution(AuditedPackage& package, const JurySubmission& submission,
                                      HuntGoal goal, absl::Duration time);

// "main.cpp:7:3: runtime error: ...", or whatever else says why the run failed. It may be empty.
std::string CrashLine(const Execution& run);

}  // namespace crosscheck
