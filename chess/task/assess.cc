#include "chess/task/assess.h"

#include "base/sha256.h"
#include "chess/harness/finding.h"
#include "chess/task/diagnose.h"
#include "chess/task/minimise.h"
#include "chess/task/recount.h"
#include "chess/task/wrong_squares.h"

namespace crosscheck {
namespace {

std::optional<size_t> CaseToBlame(const SmallestFailure& smallest) {
  if (smallest.attempt.verdict == Verdict::kWA) return smallest.attempt.FirstWrongCase();
  return smallest.input.batch.size() == 1 ? std::optional<size_t>(0) : std::nullopt;
}

void NoteShrinking(const SmallestFailure& smallest, absl::Duration shrink_time, Grounds& grounds) {
  grounds.needs_both_cases = smallest.needs_both_cases;
  if (const std::optional<size_t> blamed = CaseToBlame(smallest);
      blamed && smallest.input.batch.size() > 2)
    grounds.blamed_case = {*blamed + 1, smallest.input.batch.size(), smallest.attempt.remark.text};
  if (!smallest.finished) grounds.shrink_cut_short_ms = absl::ToInt64Milliseconds(shrink_time);
}

// The order of a rook's squares is free, so the tokens of an output are summed.
std::string DigestOfWrongAnswers(const SuiteOutcome& outcome) {
  std::string all = Cat(outcome.wrong_positions.size(), " ", outcome.miscased);
  for (const auto& [input, tokens] : outcome.wrong_outputs) {
    size_t sum = 0;
    for (const std::string_view token : Lines(tokens)) sum += std::hash<std::string_view>()(token);
    Append(all, " ", input, ":", sum);
  }
  return Sha256(all).substr(0, 16);
}

}  // namespace

absl::StatusOr<Assessment> AssessChess(const ChessRules& rules, const Program& program,
                                       const Suite& suite, SuiteOutcome outcome,
                                       const KnownMistake* mistake, absl::Duration shrink_time,
                                       Graded& graded) {
  const Subject& subject = rules.subject;
  graded.grounds.unit = subject.enumerable() ? CaseUnit::kPosition : CaseUnit::kGeneratedBoard;
  if (!outcome.first_failure) {
    graded.verdict = Verdict::kAC;
    return Assessment();
  }

  ASSIGN_OR_RETURN(const Counted counted, Recount(rules, program, suite, outcome));
  ASSIGN_OR_RETURN(const SmallestFailure smallest,
                   ShrinkFailure(rules, program, suite, *outcome.first_failure,
                                 outcome.wrong_positions, shrink_time));
  const auto& [input, attempt, finished, needs_both_cases] = smallest;
  graded.verdict = attempt.verdict;
  graded.wrong = outcome.wrong_positions.size() + outcome.miscased;
  graded.counterexample =
      MakeCounterexample(subject, input.batch, attempt.run.output, CaseToBlame(smallest));
  if (graded.verdict == Verdict::kWA) {
    Diagnosis diagnosis = DiagnoseWrongAnswer(subject, suite, outcome, mistake, input, attempt);
    graded.answers_digest = DigestOfWrongAnswers(outcome);
    graded.diagnosis = std::move(diagnosis.id);
    if (graded.diagnosis == "prompt") graded.output_fault = kExtraText;
    graded.grounds.outcome = WrongPositions{
        counted, std::move(diagnosis.message),
        outcome.stopper ? std::optional(outcome.stopper->attempt.verdict) : std::nullopt};
    const std::optional<WrongSquares> squares = CompareSquares(input.expected, attempt.run.output);
    if (squares && input.batch.size() == 1) MarkOnBoard(*squares, *graded.counterexample);
  }
  NoteShrinking(smallest, shrink_time, graded.grounds);
  return FailedTest{AsTest(input), {attempt.verdict, attempt.run}};
}

}  // namespace crosscheck
