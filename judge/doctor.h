#pragma once

#include "judge/workshop.h"

namespace crosscheck {

struct Checkup {
  std::string name;
  bool ok;
  std::string detail;  // What was found, or the fix.
};

// Tries the sandbox and each language for real.
absl::StatusOr<std::vector<Checkup>> CheckJudging(const WorkshopOptions& options);

}  // namespace crosscheck
