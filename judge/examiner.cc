#include "judge/examiner.h"

#include "base/display.h"

namespace crosscheck {
namespace {

// For a run that has failed. A runtime may report running out of memory by itself, and it exits
// with 0 when the thread that was given a large stack dies.
Verdict VerdictOf(const Execution& run, const Language& language) {
  switch (run.ending) {
    case Ending::kOutOfTime:
    case Ending::kIdle: return Verdict::kTLE;
    case Ending::kOutOfMemory: return Verdict::kMLE;
    case Ending::kTooMuchOutput: return Verdict::kOLE;
    default: break;
  }
  const auto reported = [&](const std::string& sign) { return Contains(run.errors, sign); };
  if (run.Succeeded() && !reported("Exception in thread")) return Verdict::kWA;
  return std::ranges::any_of(language.out_of_memory, reported) ? Verdict::kMLE : Verdict::kRE;
}

void CheckAnswers(const Candidate& candidate, const PreparedInput& input, Attempt& attempt) {
  Lexer output("output", attempt.run.output, Lexer::Source::kProgram);
  OutputChecker checker(candidate.subject, output, candidate.ignore_case);
  const auto note = [&](Remark remark, uint32_t number) {
    if (remark.fault == Fault::kNone) return;
    std::vector<uint32_t>& cases =
        remark.fault == Fault::kLetterCase ? attempt.miscased : attempt.wrong_cases;
    if (cases.empty() || cases.back() != number) cases.push_back(number);
    if (Outranks(remark.fault, attempt.remark.fault)) attempt.remark = std::move(remark);
  };
  std::string_view answers = input.expected;
  for (uint32_t i = 0; i < input.batch.size(); ++i)
    note(checker.Next(TakeAnswer(candidate.subject, answers)), i);
  note(checker.Finish(), static_cast<uint32_t>(input.batch.size() - 1));
}

}  // namespace

PreparedInput Prepare(const Subject& subject, Batch batch) {
  std::string text = FormatInput(subject, batch);
  std::string expected = ExpectedOutput(subject, batch);
  return {std::move(batch), std::move(text), std::move(expected)};
}

absl::StatusOr<Attempt> Examiner::Try(const PreparedInput& input) {
  Attempt attempt;
  ASSIGN_OR_RETURN(attempt.run, RunWithFiles(runner_, {input.text}, candidate_.files));
  if (attempt.run.Succeeded()) {
    if (attempt.run.output != input.expected) CheckAnswers(candidate_, input, attempt);
    if (attempt.remark.fault == Fault::kNone) return attempt;
  }
  attempt.verdict = VerdictOf(attempt.run, candidate_.language);
  if (attempt.verdict != Verdict::kWA) return Attempt{attempt.verdict, std::move(attempt.run)};
  return attempt;
}

}  // namespace crosscheck
