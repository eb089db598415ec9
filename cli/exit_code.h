#pragma once

#include "absl/status/status.h"

namespace crosscheck {

enum ExitCode : int {
  kExitHeld = 0,
  kExitFinding = 1,
  kExitBadInput = 2,
  kExitCannotWork = 3,
  kExitInterrupted = 130,
};

inline int ExitCodeFor(const absl::Status& error) {
  if (absl::IsCancelled(error)) return kExitInterrupted;
  return absl::IsInvalidArgument(error) ? kExitBadInput : kExitCannotWork;
}

}  // namespace crosscheck
