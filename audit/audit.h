// Looks for what is wrong with a problem package.
#pragma once

#include "packages/problem_task.h"
#include "results/audit.h"

namespace crosscheck {

struct AuditOptions {
  std::vector<std::string> checks;  // Some of kAuditChecks, in that order.
  int jobs = 1;
  uint64_t seed = 1;
  fs::path save;      // A folder for this package alone. Empty for none.
  std::string flags;  // For commands: those that change the problem, each after a space.
};

// It ends by `deadline`, and names what it had no time for.
ProblemAudit AuditPackage(ProblemTask& task, const AuditOptions& options, absl::Time deadline);

}  // namespace crosscheck
