// One missing or surplus token puts all later answers of an input out of step, so that right ones
// look wrong.
#pragma once

#include "chess/task/suite.h"

namespace crosscheck {

// Runs the cases of such inputs again, in halves, and corrects the wrong positions of `outcome`.
absl::StatusOr<Counted> Recount(const ChessRules& rules, const Program& program, const Suite& suite,
                                SuiteOutcome& outcome);

}  // namespace crosscheck
