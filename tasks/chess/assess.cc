#include "tasks/chess/assess.h"

#include "base/display.h"
#include "base/sha256.h"
#include "harness/finding.h"
#include "tasks/chess/diagnose.h"
#include "tasks/chess/minimise.h"
#include "tasks/chess/recount.h"
#include "tasks/chess/wrong_squares.h"

namespace crosscheck {
namespace {

std::string Extent(const Subject& subject, const Graded& graded) {
  return Count(graded.cases, subject.enumerable() ? "position" : "generated board");
}

std::optional<size_t> BlamedCase(const SmallestFailure& smallest) {
  if (smallest.attempt.verdict == Verdict::kWA) return smallest.attempt.FirstWrongCase();
  return smallest.input.batch.size() == 1 ? std::optional<size_t>(0) : std::nullopt;
}

std::string HowMuchIsWrong(const Subject& subject, const Graded& graded, Counted counted,
                           const SuiteOutcome& outcome) {
  if (counted == Counted::kOnlyTogether) return "wrong only with several cases in one input";
  std::string summary = Cat("wrong on ", counted == Counted::kInPart ? "at least " : "",
                            WithCommas(graded.wrong), " of ", Extent(subject, graded));
  if (outcome.stopper)
    Append(summary, ", until ", NameOf(outcome.stopper->attempt.verdict), " cut the count short");
  return summary;
}

std::string Caveats(const SmallestFailure& smallest, absl::Duration shrink_time) {
  std::string caveats = smallest.needs_both_cases ? " Each of these two cases passes alone." : "";
  if (const std::optional<size_t> blamed = BlamedCase(smallest);
      blamed && smallest.input.batch.size() > 2) {
    Append(caveats, " It takes a longer input: the first fault is in case ",
           WithCommas(*blamed + 1), " of ", WithCommas(smallest.input.batch.size()), " (",
           smallest.attempt.remark.text, ").");
  }
  if (!smallest.finished) {
    Append(caveats, " Shrinking was cut short (--shrink-time is ",
           absl::FormatDuration(shrink_time), "), so a smaller input may fail too.");
  }
  return caveats;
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
  if (!outcome.first_failure) {
    graded.verdict = Verdict::kAC;
    graded.summary = Cat(graded.exhaustive ? "all " : "", Extent(subject, graded));
    graded.message = Cat("Right on ", graded.summary, ".");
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
      MakeCounterexample(subject, input.batch, attempt.run.output, BlamedCase(smallest));
  if (graded.verdict == Verdict::kWA) {
    Diagnosis diagnosis = DiagnoseWrongAnswer(subject, suite, outcome, mistake, input, attempt);
    graded.answers_digest = DigestOfWrongAnswers(outcome);
    graded.diagnosis = std::move(diagnosis.id);
    graded.message = std::move(diagnosis.message);
    graded.summary = HowMuchIsWrong(subject, graded, counted, outcome);
    const std::optional<WrongSquares> squares = CompareSquares(input.expected, attempt.run.output);
    if (squares && input.batch.size() == 1) MarkOnBoard(*squares, *graded.counterexample);
    if (outcome.stopper)
      Append(graded.message, " A later input gave ", NameOf(outcome.stopper->attempt.verdict),
             ", which ended the count.");
  }
  return Assessment{FailedTest{AsTest(input), {attempt.verdict, attempt.run}},
                    Caveats(smallest, shrink_time)};
}

}  // namespace crosscheck
