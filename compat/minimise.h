#pragma once

#include "judge/suite.h"

namespace crosscheck {

struct Minimised {
  PreparedInput input;
  Attempt attempt;
  bool finished = true;
  int reruns = 0;
  int reruns_failed = 0;
};

// The smallest input found within `budget` that fails with the first failure's verdict, run again.
absl::StatusOr<Minimised> Minimise(const Candidate& candidate, const Suite& suite,
                                   const Failure& failure,
                                   const std::vector<const Position*>& wrong_positions,
                                   absl::Duration budget);

}  // namespace crosscheck
