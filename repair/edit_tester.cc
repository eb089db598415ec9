#include "repair/edit_tester.h"

#include "absl/time/clock.h"
#include "base/interrupt.h"

namespace crosscheck {
namespace {

constexpr int kSecondHuntFactor = 3;
constexpr uint64_t kLargestSmallInput = 16 << 10;

Hunted Outcome(Graded graded, const Reproducer& reproducer) {
  if (!reproducer.shown || graded.verdict == Verdict::kError) return {std::move(graded)};
  return {std::move(graded), TestOfSet{reproducer.shown->test, reproducer.tests},
          reproducer.shown->run.execution.output};
}

}  // namespace

absl::StatusOr<std::shared_ptr<const TestSet>> EditTester::Tests() {
  const std::lock_guard lock(mutex_);
  if (!tests_) {
    ASSIGN_OR_RETURN(const Plan plan, task_.MakePlan());
    tests_ = plan.tests;
  }
  return tests_;
}

absl::StatusOr<TestsRun> EditTester::Run(const Program& program,
                                         const std::shared_ptr<const TestSet>& tests, Reuse reuse,
                                         absl::Time deadline) {
  TestsRun run;
  ASSIGN_OR_RETURN(run.log, RunTests(program, *tests, spare_, [] {}, {deadline, 0}, reuse));
  if (run.log.interrupted) return InterruptedError();
  for (const TestResult& result : run.log.results)
    run.slowest_ms = std::max(run.slowest_ms, result.cpu_us / 1000);
  if (run.log.failures.empty()) {
    run.finished = std::ranges::all_of(run.log.results, &TestResult::ran);
  } else {
    run.failed = {run.log.failures.front().test, tests};
    run.verdict = run.log.failures.front().run.verdict;
  }
  return run;
}

absl::StatusOr<std::unique_ptr<Hunt>> EditTester::NewHunt() {
  const std::lock_guard lock(mutex_);
  return task_.NewHunt({.follows_plan = true, .is_bold = purpose_ == edits::Purpose::kMend});
}

absl::Status EditTester::CanHunt() { return NewHunt().status(); }

absl::StatusOr<Hunted> EditTester::Grade(const Program& program,
                                         const std::shared_ptr<const TestSet>& tests,
                                         absl::Duration shrink_time) {
  Graded graded;
  ASSIGN_OR_RETURN(const Reproducer reproducer,
                   GradeOnTests(program, tests, spare_, [] {}, {shrink_time, false}, graded));
  return Outcome(std::move(graded), reproducer);
}

absl::StatusOr<Hunted> EditTester::HuntFor(const Program& program, absl::Duration time,
                                           absl::Duration shrink_time) {
  Hunted hunted;
  // Learning the format, or a slow validator, may take all of a short hunt.
  for (const absl::Duration allowed : {time, kSecondHuntFactor * time}) {
    ASSIGN_OR_RETURN(const std::unique_ptr<Hunt> hunt, NewHunt());
    Graded graded;
    const absl::StatusOr<Reproducer> reproducer =
        GradeOnHunt(program, *hunt, {allowed}, spare_, {shrink_time, false, false}, graded);
    if (Interrupted()) return InterruptedError();
    hunted = reproducer.ok()
                 ? Outcome(std::move(graded), *reproducer)
                 : Hunted{{.grounds = {NotGraded{MessageOf(reproducer.status()), true}}}};
    if (hunted.graded.verdict != Verdict::kError || hunted.graded.counterexample) break;
  }
  return hunted;
}

absl::StatusOr<std::vector<TestOfSet>> EditTester::MadeUpTests(const Program& program, size_t count,
                                                               absl::Duration time) {
  ASSIGN_OR_RETURN(const std::unique_ptr<Hunt> hunt, NewHunt());
  std::vector<TestOfSet> tests;
  for (const absl::Time deadline = absl::Now() + time;
       tests.size() < count && absl::Now() < deadline;) {
    ASSIGN_OR_RETURN(const std::shared_ptr<const TestSet> round,
                     hunt->NextRound(program, deadline));
    if (!round) break;
    Extend(tests, SmallTests(round, count - tests.size()));
  }
  return tests;
}

std::vector<TestOfSet> SmallTests(const std::shared_ptr<const TestSet>& tests, size_t most) {
  std::vector<size_t> small;
  for (size_t i = 0; i < tests->size(); ++i) {
    if (tests->At(i).input.size() <= kLargestSmallInput) small.push_back(i);
  }
  std::vector<TestOfSet> chosen;
  const size_t count = std::min(most, small.size());
  chosen.reserve(count);
  for (size_t i = 0; i < count; ++i)
    chosen.push_back({tests->At(small[i * small.size() / count]), tests});
  return chosen;
}

}  // namespace crosscheck
