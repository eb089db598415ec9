#pragma once

#include "toolchain/toolchain.h"

namespace crosscheck {

struct Checkup {
  std::string name;
  bool ok;
  std::string detail;  // What was found, or the fix.
};

// Tries the sandbox and each language for real.
absl::StatusOr<std::vector<Checkup>> CheckToolchain(const ToolchainOptions& options);

}  // namespace crosscheck
