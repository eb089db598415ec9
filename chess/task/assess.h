#pragma once

#include "chess/task/suite.h"

namespace crosscheck {

// TestSet::Assess for chess, once `graded.cases` and `graded.exhaustive` are set.
absl::StatusOr<Assessment> AssessChess(const ChessRules& rules, const Program& program,
                                       const Suite& suite, SuiteOutcome outcome,
                                       const KnownMistake* mistake, absl::Duration shrink_time,
                                       Graded& graded);

}  // namespace crosscheck
