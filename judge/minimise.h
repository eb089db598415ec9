#pragma once

#include "judge/suite.h"

namespace crosscheck {

struct Minimised {
  PreparedInput input;
  Attempt attempt;
  bool finished = true;
  int reruns = 0;
  int reruns_failed = 0;
  bool needs_both_cases = false;  // It has two, and each was accepted alone.
};

// The smallest input found within `budget` that fails with the first failure's verdict. It has
// failed at least once, in a process of its own, and is run again to see whether it always does.
absl::StatusOr<Minimised> Minimise(const Candidate& candidate, const Suite& suite,
                                   const Failure& failure,
                                   const std::vector<const Position*>& wrong_positions,
                                   absl::Duration budget);

}  // namespace crosscheck
