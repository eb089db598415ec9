#include "hints/suggest.h"

#include "absl/time/clock.h"
#include "base/display.h"
#include "hints/fix_search.h"
#include "hints/line_hints.h"
#include "hints/messages.h"

namespace crosscheck {
namespace {

constexpr size_t kMostHints = 5;
constexpr size_t kLargestShownSource = 256 << 10;

absl::Status FindHints(Workshop& workshop, Rejected& rejected, Graded& graded) {
  const FailedTest& failure = rejected.failure;
  if (failure.run.verdict == Verdict::kWA || failure.run.verdict == Verdict::kRE) {
    ASSIGN_OR_RETURN(graded.hints, HintsFromCheckedRun(workshop, rejected.draft, failure.test));
  }
  rejected.fails_checks = !graded.hints.empty();
  if (graded.hints.empty() && failure.run.verdict != Verdict::kWA)
    graded.hints = CrashHints(failure.run.execution.errors, FileOf(rejected.draft));
  ASSIGN_OR_RETURN(const std::vector<LineHint> warnings,
                   HintsFromWarnings(workshop, rejected.draft));
  rejected.warnings = warnings.size();
  graded.hints.insert(graded.hints.end(), warnings.begin(), warnings.end());
  // A program may write anything to standard error.
  const size_t lines = Lines(rejected.draft.source.text).size();
  std::erase_if(graded.hints,
                [&](const LineHint& hint) { return std::cmp_greater(hint.line, lines); });
  graded.hints.resize(std::min(graded.hints.size(), kMostHints));
  return absl::OkStatus();
}

}  // namespace

void Suggester::Advise(const Draft& draft, const Examined& examined, Graded& graded) {
  if (!examined.shown || graded.verdict == Verdict::kError) return;
  const absl::Time deadline = absl::Now() + time_;
  Rejected rejected = {draft, *examined.shown, examined.tests,
                       graded.reruns_failed < graded.reruns};
  absl::Status status = FindHints(workshop_, rejected, graded);
  if (status.ok()) status = SearchForFix(rejected, workshop_, ground_, deadline, graded);
  if (!status.ok()) {
    graded.suggestion_note =
        Cat("No fix is offered after ", Count(graded.edits_tried, "edit"), ": ",
            absl::IsCancelled(status) ? "the run was interrupted" : MessageOf(status), ".");
  }
  if ((graded.suggestion || !graded.hints.empty()) &&
      draft.source.text.size() <= kLargestShownSource)
    graded.source = PrintableLines(ReplaceAll(draft.source.text, "\r\n", "\n"));
}

}  // namespace crosscheck
