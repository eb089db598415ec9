#include "search/round.h"

#include "base/display.h"

namespace crosscheck {
namespace {

// A test is copied many times on its way through grading.
constexpr size_t kLargestTextInMemory = 256 << 10;

}  // namespace

void Round::Add(Test test, NoteRun note_run, Rescale rescale) {
  test.name = "a made-up input";
  test.number = entries_.size();
  test.validated_by = jury_.voucher();
  entries_.push_back({std::move(test), std::move(note_run), std::move(rescale)});
}

absl::StatusOr<Contents> Round::Keep(std::string text, const fs::path& work) {
  if (text.size() <= kLargestTextInMemory) return Contents{std::move(text)};
  const fs::path& file = files_.emplace_back(FreshPath(work)).path();
  RETURN_IF_ERROR(WriteFile(file, text));
  return Contents{.file = file};
}

absl::StatusOr<Assessment> Round::Assess(const RunLog& log, const Program& program,
                                         absl::Duration shrink_time, Graded& graded) const {
  graded.score.reset();
  for (size_t i = 0; i < entries_.size(); ++i) {
    const TestResult& result = log.results[i];
    if (!result.ran) continue;
    // A build with sanitizers runs inputs that the plain one has had, or their like.
    const uint64_t counted = build_ == BuildKind::kPlain ? 1 : 0;
    graded.cases += counted;
    entries_[i].note_run(entries_[i].test, result);
    if (result.verdict == Verdict::kAC) continue;
    Test test = entries_[i].test;
    if (counted > 0) test.name = Cat("input ", WithCommas(graded.cases), " of the hunt");
    const auto kept =
        std::ranges::find(log.failures, i, [](const FailedTest& one) { return one.test.number; });
    Graded failed = graded;
    ASSIGN_OR_RETURN(Assessment assessment,
                     AssessMadeUpFailure(jury_, program,
                                         {test, kept != log.failures.end() ? &kept->run : nullptr,
                                          entries_[i].rescale},
                                         !side_.dispute, shrink_time, failed));
    if (!assessment) {
      graded.cases -= counted;
      side_.unrepeated_timeouts += failed.reruns > 0 ? 1 : 0;
    } else if (failed.verdict == Verdict::kError) {
      // The hunt goes on, since the program may also fail where the solutions agree.
      side_.dispute = std::move(failed);
    } else {
      if (build_ == BuildKind::kSanitized) side_.undefined = assessment->test;
      graded = std::move(failed);
      graded.wrong = graded.verdict == Verdict::kWA ? 1 : 0;
      return assessment;
    }
  }
  graded.verdict = Verdict::kAC;
  return Assessment();
}

}  // namespace crosscheck
