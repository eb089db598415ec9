// One missing or surplus token puts all later answers of an input out of step, so that right ones
// look wrong.
#pragma once

#include "tasks/chess/suite.h"

namespace crosscheck {

enum class Counted {
  kExactly,
  kInPart,        // There may be more wrong positions.
  kOnlyTogether,  // No position is wrong by itself, and the first count stands.
};

// Runs the cases of such inputs again, in halves, and corrects the wrong positions of `outcome`.
absl::StatusOr<Counted> Recount(const ChessRules& rules, const Program& program, const Suite& suite,
                                SuiteOutcome& outcome);

}  // namespace crosscheck
