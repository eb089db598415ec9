#include "chess/task/chess_tests.h"

#include "chess/task/assess.h"
#include "chess/task/diagnose.h"

namespace crosscheck {

const KnownMistake* ChessTests::FindMistake(const Program& /*program*/,
                                            const SuiteOutcome& outcome) const {
  return MatchMistake(rules_.subject, suite_, outcome);
}

absl::StatusOr<Assessment> ChessTests::Assess(const RunLog& log, const Program& program,
                                              absl::Duration shrink_time, Graded& graded) const {
  const SuiteOutcome outcome = Tally(suite_, log);
  graded.cases = CountCases(outcome);
  graded.exhaustive = domain_size_ == graded.cases && !outcome.stopper;
  return AssessChess(rules_, program, suite_, outcome, FindMistake(program, outcome), shrink_time,
                     graded);
}

}  // namespace crosscheck
