#include "repair/suggest.h"

#include "absl/time/clock.h"
#include "base/display.h"
#include "repair/constant_answers.h"
#include "repair/differences.h"
#include "repair/fix_search.h"

namespace crosscheck {
namespace {

constexpr size_t kLargestReadableInput = 1000;
constexpr size_t kMostOpenAnswers = 20;
constexpr size_t kLargestShownSource = 256 << 10;

void KeepSource(const ProgramSource& given, Graded& graded) {
  if ((graded.suggestion || !graded.hints.empty()) && given.text().size() <= kLargestShownSource)
    graded.source = PrintableLines(ReplaceAll(given.text(), "\r\n", "\n"));
}

}  // namespace

bool Suggester::MayQuoteASecret(const ProgramSource& given, const Suggestion& fix) {
  const absl::StatusOr<std::shared_ptr<const TestSet>> tests = tester_.Tests();
  if (!tests.ok()) return true;
  const TaskFacts facts = task_.Facts();
  std::vector<std::string> known = {PrintableLines(given.text())};
  for (size_t i = 0; i < (*tests)->size() && known.size() <= kMostOpenAnswers; ++i) {
    const Test test = (*tests)->At(i);
    if (!facts.is_secret(test.name))
      known.push_back(test.answer.Read(kKeptOutputBytes).value_or(""));
  }
  return AddsTextBeyond({fix.source, edits::SyntaxOf(given.language.name)}, known);
}

void Suggester::Advise(const ProgramSource& given, const Reproducer& reproducer, Graded& graded) {
  if (!reproducer.shown || graded.verdict == Verdict::kError) return;
  const absl::Time deadline = absl::Now() + time_;
  Rejected rejected(toolchain_, given, *reproducer.shown, graded);
  FixSearchLog& log = graded.grounds.fix_search.emplace();
  absl::Status status = rejected.AskCompiler();
  if (status.ok() && graded.verdict == Verdict::kRE) status = rejected.RunWithChecks();
  if (status.ok())
    status =
        SearchForFix(rejected, reproducer.tests, task_.Facts().right_solutions, tester_, deadline);
  if (graded.suggestion) graded.suggestion_is_secret = MayQuoteASecret(given, *graded.suggestion);
  if (!graded.suggestion) status.Update(rejected.RunWithChecks());
  log.error = absl::IsCancelled(status) ? "the run was interrupted" : MessageOf(status);
  KeepSource(given, graded);
}

void PointAtCrash(Toolchain& toolchain, const ProgramSource& given, const Reproducer& reproducer,
                  Graded& graded) {
  if (!reproducer.shown) return;
  const auto& [test, run] = *reproducer.shown;
  // A write past an array may also hang a program, and an overflow spoil only large answers.
  const bool may_be_undefined =
      !given.language.sanitize.empty() &&
      (run.execution.ending == Ending::kIdle ||
       (graded.verdict == Verdict::kWA && test.input.size() > kLargestReadableInput));
  if (graded.verdict != Verdict::kRE && !may_be_undefined) return;
  // The failure stands without a hint.
  Rejected(toolchain, given, *reproducer.shown, graded).RunWithChecks().IgnoreError();
  KeepSource(given, graded);
}

}  // namespace crosscheck
