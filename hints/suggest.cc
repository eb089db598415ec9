#include "hints/suggest.h"

#include "absl/time/clock.h"
#include "base/display.h"
#include "hints/fix_search.h"

namespace crosscheck {
namespace {

constexpr size_t kLargestShownSource = 256 << 10;

}  // namespace

void Suggester::Advise(const Draft& draft, const Examined& examined, Graded& graded) {
  if (!examined.shown || graded.verdict == Verdict::kError) return;
  const absl::Time deadline = absl::Now() + time_;
  Rejected rejected(workshop_, draft, *examined.shown, graded);
  absl::Status status = rejected.AskCompiler();
  if (status.ok() && graded.verdict == Verdict::kRE) status = rejected.RunWithChecks();
  if (status.ok()) status = SearchForFix(rejected, examined.tests, ground_, deadline);
  if (!graded.suggestion) status.Update(rejected.RunWithChecks());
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
