#include "repair/suggest.h"

#include "absl/time/clock.h"
#include "base/display.h"
#include "repair/fix_search.h"

namespace crosscheck {
namespace {

constexpr size_t kLargestShownSource = 256 << 10;

}  // namespace

void Suggester::Advise(const ProgramSource& given, const Reproducer& reproducer, Graded& graded) {
  if (!reproducer.shown || graded.verdict == Verdict::kError) return;
  const absl::Time deadline = absl::Now() + time_;
  Rejected rejected(toolchain_, given, *reproducer.shown, graded);
  FixSearchLog& log = graded.grounds.fix_search.emplace();
  absl::Status status = rejected.AskCompiler();
  if (status.ok() && graded.verdict == Verdict::kRE) status = rejected.RunWithChecks();
  if (status.ok()) status = SearchForFix(rejected, reproducer.tests, tester_, deadline);
  if (!graded.suggestion) status.Update(rejected.RunWithChecks());
  log.error = absl::IsCancelled(status) ? "the run was interrupted" : MessageOf(status);
  if ((graded.suggestion || !graded.hints.empty()) &&
      given.source.text.size() <= kLargestShownSource)
    graded.source = PrintableLines(ReplaceAll(given.source.text, "\r\n", "\n"));
}

}  // namespace crosscheck
