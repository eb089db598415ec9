#pragma once

#include "absl/status/status.h"
#include "run/sandbox/protocol.h"

namespace crosscheck {

// Programs inherit this process's resource limits. Raises each that is too low for `limits`, or
// names the one that cannot be raised.
absl::Status RaiseInheritedLimits(const Limits& limits);

}  // namespace crosscheck
