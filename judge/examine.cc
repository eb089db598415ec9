#include "judge/examine.h"

#include "absl/time/clock.h"
#include "base/display.h"
#include "base/interrupt.h"
#include "base/progress.h"
#include "judge/failure_sentences.h"

namespace crosscheck {
namespace {

constexpr int kMostReruns = 10;
constexpr absl::Duration kRerunBudget = absl::Milliseconds(500);
// Run after a hunt's first wrong answer, to see what the failures have in common.
constexpr size_t kTestsForDiagnosis = 32;

absl::StatusOr<Examined> Settle(const Program& program, std::shared_ptr<const TestSet> tests,
                                const RunLog& log, const ExamineOptions& options, Graded& graded) {
  for (const TestResult& result : log.results) {
    graded.time_ms = std::max(graded.time_ms, (result.cpu_us + 999) / 1000);
    graded.memory_kib = std::max(graded.memory_kib, result.memory_kib);
  }
  ASSIGN_OR_RETURN(Assessment assessment, tests->Assess(log, program, options.shrink_time, graded));
  if (graded.cases == 0) return CannotWork("no case was run");
  if (assessment.shown && options.reruns)
    RETURN_IF_ERROR(Rerun(program, *tests->NewChecker(), *assessment.shown, graded));
  CompleteMessage(program, assessment, graded);
  return Examined{std::move(tests), std::move(assessment.shown)};
}

}  // namespace

absl::Status Rerun(const Program& program, Checker& checker, const FailedTest& failure,
                   Graded& graded) {
  const std::unique_ptr<ProgramRunner> runner = program.NewRunner();
  const absl::Time enough = absl::Now() + kRerunBudget;
  for (; graded.reruns < kMostReruns && absl::Now() < enough; ++graded.reruns) {
    const absl::StatusOr<TestRun> run = RunTest(*runner, checker, failure.test);
    // After Ctrl-C, a failure that was seen once is still worth having.
    if (absl::IsCancelled(run.status())) break;
    RETURN_IF_ERROR(run.status());
    graded.reruns_failed += run->verdict == failure.run.verdict;
  }
  return absl::OkStatus();
}

void CompleteMessage(const Program& program, const Assessment& assessment, Graded& graded) {
  if (assessment.shown && graded.verdict != Verdict::kWA) {
    const std::string summary = std::move(graded.summary);
    DescribeFailure(graded.verdict, assessment.shown->run.execution, program.limits,
                    program.stated_memory_mib, graded);
    graded.summary += summary;
  }
  if (graded.reruns_failed < graded.reruns) {
    Append(graded.message, " It fails only now and then: in ", graded.reruns_failed, " of ",
           Count(graded.reruns, "rerun"), " of this input.");
  }
  graded.message += assessment.caveats;
}

absl::StatusOr<Examined> ExamineOnTests(const Program& program,
                                        std::shared_ptr<const TestSet> tests, SpareJobs& spare,
                                        const std::function<void()>& after_each,
                                        const ExamineOptions& options, Graded& graded) {
  ASSIGN_OR_RETURN(const RunLog log, RunTests(program, *tests, spare, after_each));
  if (log.interrupted) return InterruptedError();
  return Settle(program, std::move(tests), log, options, graded);
}

absl::StatusOr<Examined> ExamineOnHunt(const Program& program, Hunt& hunt, absl::Duration time,
                                       SpareJobs& spare, const ExamineOptions& options,
                                       Graded& graded) {
  const absl::Time deadline = absl::Now() + time;
  Progress progress;
  std::atomic<uint64_t> runs = 0;
  const auto show = [&] { progress.Show(Cat(Count(++runs, "run"), "  ", TimeUntil(deadline))); };
  Examined examined;
  for (StopRule stop = {absl::InfiniteFuture(), kTestsForDiagnosis};
       !examined.shown && absl::Now() < stop.deadline && !Interrupted(); stop.deadline = deadline) {
    const absl::StatusOr<std::shared_ptr<const TestSet>> tests = hunt.NextRound();
    if (absl::IsCancelled(tests.status())) break;
    RETURN_IF_ERROR(tests.status());
    if ((*tests)->size() == 0) continue;
    ASSIGN_OR_RETURN(const RunLog log, RunTests(program, **tests, spare, show, stop));
    if (std::ranges::none_of(log.results, &TestResult::ran)) break;
    graded.summary.clear();
    ASSIGN_OR_RETURN(examined, Settle(program, *tests, log, options, graded));
  }
  // What was tried before Ctrl-C is a result too, if there was any.
  if (graded.cases == 0) return Interrupted() ? InterruptedError() : CannotWork("no case was run");
  return examined;
}

}  // namespace crosscheck
