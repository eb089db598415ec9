#pragma once

#include "chess/task/suite.h"

namespace crosscheck {

struct SmallestFailure {
  PreparedInput input;
  Attempt attempt;
  bool finished = true;
  bool needs_both_cases = false;  // It has two, and each was accepted alone.
};

// The smallest input found within `budget` that fails with the first failure's verdict. It has
// failed at least once, in a process of its own.
absl::StatusOr<SmallestFailure> ShrinkFailure(const ChessRules& rules, const Program& program,
                                              const Suite& suite, const Failure& failure,
                                              const std::vector<const Position*>& wrong_positions,
                                              absl::Duration budget);

}  // namespace crosscheck
