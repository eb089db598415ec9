#pragma once

#include "fuzz/target.h"
#include "results/fuzz.h"

namespace crosscheck {

// Runs stored inputs on this build, and changes nothing. A path is a finding, a campaign or a part
// of one, or else raw inputs for the one target in `named`. Those that still fail are the findings.
absl::StatusOr<FuzzResult> Replay(const std::vector<std::string>& paths,
                                  const std::vector<Target>& named);

}  // namespace crosscheck
