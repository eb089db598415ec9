#include "grading/grade_program.h"

#include "absl/time/clock.h"
#include "base/display.h"
#include "base/interrupt.h"
#include "base/progress.h"
#include "base/sha256.h"
#include "grading/failure_causes.h"
#include "task/output_fault.h"
#include "task/text_failure.h"

namespace crosscheck {
namespace {

constexpr int kMostReruns = 10;
constexpr absl::Duration kRerunBudget = absl::Milliseconds(500);
// Run after a hunt's first wrong answer, to see what the failures have in common.
constexpr size_t kTestsForDiagnosis = 32;
constexpr absl::Duration kLastRoundTime = absl::Milliseconds(300);
constexpr absl::Duration kLongestScreening = absl::Seconds(30);

// A run ends at its first failure, so that and its shrunk form are all that is known.
std::string DigestOfWrongAnswers(const FailedTest& first, const FailedTest& shown) {
  const auto tokens = [](const FailedTest& failure) {
    return Join(Words(std::string_view(failure.run.execution.output).substr(0, 1 << 20)), " ");
  };
  return Sha256(
             Cat(first.test.name, "\n", tokens(first), "\n", shown.test.input.text, tokens(shown)))
      .substr(0, 16);
}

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

// Recording slows a dialogue down, so it takes a run of its own, which must fail in the same way.
absl::Status RecordDialogue(const Program& program, const TestOfSet& failed, Verdict verdict,
                            Counterexample& example) {
  TestOfSet recorded = failed;
  recorded.test.records_dialogue = true;
  const absl::Time enough = absl::Now() + kRerunBudget;
  for (int tries = 0; tries < kMostReruns && absl::Now() < enough; ++tries) {
    const absl::StatusOr<TestRun> run = recorded.RunFresh(program);
    if (absl::IsCancelled(run.status())) break;
    RETURN_IF_ERROR(run.status());
    if (run->verdict != verdict) continue;
    example.dialogue = run->dialogue;
    example.reason = ReasonOf(run->ruling);
    break;
  }
  return absl::OkStatus();
}

absl::StatusOr<Reproducer> Settle(const Program& program, std::shared_ptr<const TestSet> tests,
                                  const RunLog& log, const ResultOptions& options, Graded& graded) {
  const bool is_plain = tests->build() == BuildKind::kPlain;
  for (const TestResult& result : std::span(log.results).first(is_plain ? log.results.size() : 0)) {
    graded.time_ms = std::max(graded.time_ms, (result.cpu_us + 999) / 1000);
    graded.memory_kib = std::max(graded.memory_kib, result.memory_kib);
  }
  graded.grounds = {};
  ASSIGN_OR_RETURN(Assessment shown, tests->Assess(log, program, options.shrink_time, graded));
  // A hunt may drop all the inputs of a round, and go on.
  if (graded.cases == 0 && !tests->is_made_up()) return CannotWork("no case was run");
  if (shown && graded.counterexample) graded.counterexample->verdict = shown->run.verdict;
  graded.grounds.is_only_undefined_behaviour = shown && !is_plain;
  if (shown && options.reruns && graded.reruns == 0 && graded.verdict != Verdict::kError)
    RETURN_IF_ERROR(Rerun(program, *tests->NewChecker(), *shown, graded));
  if (shown && shown->run.dialogue == "" && graded.counterexample &&
      graded.verdict != Verdict::kError && (options.reruns || graded.grounds.mismatch))
    RETURN_IF_ERROR(
        RecordDialogue(program, {shown->test, tests}, shown->run.verdict, *graded.counterexample));
  if (graded.verdict == Verdict::kWA && graded.answers_digest.empty() && shown &&
      !shown->run.dialogue && !log.failures.empty())
    graded.answers_digest = DigestOfWrongAnswers(log.failures.front(), *shown);
  if (shown && graded.verdict != Verdict::kWA && graded.verdict != Verdict::kError)
    NoteRunFailure(shown->run, program, graded);
  graded.grounds.shows_score &= options.shows_score;
  Reproducer reproducer = {std::move(tests), std::move(shown)};
  if (!reproducer.shown || !graded.counterexample) return reproducer;
  for (const FailedTest& failure : log.failures) {
    if (graded.counterexample->shrunk_from > 0 &&
        failure.test.number == reproducer.shown->test.number)
      reproducer.unshrunk = failure;
  }
  if (graded.verdict == Verdict::kWA && options.reruns && !graded.output_fault)
    graded.output_fault =
        FindOutputFault(*reproducer.shown, reproducer.failure(), *reproducer.tests, program);
  return reproducer;
}

// What a hunt has seen in all its rounds, whichever failure it shows in the end.
struct HuntTotals {
  void Add(const std::shared_ptr<const TestSet>& tests, const RunLog& log,
           const std::optional<FailedTest>& shown) {
    if (tests->build() != BuildKind::kPlain) return;
    for (size_t i = 0; i < log.results.size(); ++i) {
      const TestResult& result = log.results[i];
      if (!result.ran || result.verdict != Verdict::kAC) continue;
      unchecked += result.ruling.was_checked ? 0 : 1;
      if (result.cpu_us <= slowest_us) continue;
      slowest_us = result.cpu_us;
      slowest = {tests->At(i), tests};
    }
    unchecked += shown && !shown->test.has_answer && shown->run.verdict != Verdict::kWA ? 1 : 0;
  }

  void FillIn(Reproducer& reproducer, Graded& graded) {
    if (reproducer.shown && reproducer.shown->run.verdict == Verdict::kTLE) {
      slowest_us = reproducer.shown->run.execution.cpu_us;
      slowest = {reproducer.shown->test, reproducer.tests};
    }
    graded.unchecked = std::min(unchecked, graded.cases);
    if (!slowest) return;
    const Test& test = slowest->test;
    graded.slowest = {(slowest_us + 999) / 1000, test.input.size(),
                      Printable(test.recipe.empty() ? test.name : test.recipe)};
    reproducer.slowest = std::move(slowest);
  }

  uint64_t unchecked = 0;
  int64_t slowest_us = 0;
  std::optional<TestOfSet> slowest;
};

}  // namespace

absl::StatusOr<Reproducer> GradeOnTests(const Program& program,
                                        const std::shared_ptr<const TestSet>& tests,
                                        SpareJobs& spare, const std::function<void()>& after_each,
                                        const ResultOptions& options, Graded& graded) {
  ASSIGN_OR_RETURN(const RunLog log, RunTests(program, *tests, spare, after_each));
  if (log.interrupted) return InterruptedError();
  ASSIGN_OR_RETURN(Reproducer reproducer, Settle(program, tests, log, options, graded));
  const auto screen = program.is_quick && !reproducer.shown ? tests->Screen() : nullptr;
  if (!screen) return reproducer;

  ASSIGN_OR_RETURN(
      const RunLog screening,
      RunTests(
          program, *screen, spare, [] {}, {absl::Now() + kLongestScreening}, Reuse::kForAllTests));
  if (screening.interrupted) return InterruptedError();
  const uint64_t passed = graded.cases;
  ASSIGN_OR_RETURN(reproducer, Settle(program, screen, screening, options, graded));
  graded.screened = graded.cases;
  (reproducer.shown ? graded.grounds.passed_before_screening : graded.cases) = passed;
  return reproducer;
}

absl::StatusOr<Reproducer> GradeOnHunt(const Program& program, Hunt& hunt, HuntBudget budget,
                                       SpareJobs& spare, const ResultOptions& options,
                                       Graded& graded) {
  const absl::Time start = absl::Now();
  absl::Time deadline = start + budget.time;
  Progress progress;
  std::atomic<uint64_t> runs = 0;
  const auto show = [&] {
    const uint64_t done = ++runs;
    if (options.shows_progress && progress.Due())
      progress.Show(Cat(Count(done, "run"), "  ", TimeUntil(deadline)));
  };
  Reproducer reproducer;
  HuntTotals totals;
  std::optional<std::pair<Reproducer, Graded>> suspect;
  for (StopRule stop = {absl::InfiniteFuture(), kTestsForDiagnosis};
       !reproducer.shown && absl::Now() < stop.deadline && graded.cases < budget.cases &&
       !Interrupted();
       stop.deadline = deadline) {
    const absl::StatusOr<std::shared_ptr<const TestSet>> tests = hunt.NextRound(program, deadline);
    deadline = start + budget.time + program.time_building();
    if (absl::IsCancelled(tests.status())) break;
    RETURN_IF_ERROR(tests.status());
    if (*tests == nullptr) break;
    if ((*tests)->size() == 0) continue;
    ASSIGN_OR_RETURN(const Program* built, program.As((*tests)->build()));
    // Answers that took until the deadline are still worth using.
    const StopRule rule = {std::max({stop.deadline, deadline, absl::Now() + kLastRoundTime}),
                           stop.tests_after_failure};
    ASSIGN_OR_RETURN(const RunLog log, RunTests(*built, **tests, spare, show, rule));
    if (std::ranges::none_of(log.results, &TestResult::ran)) break;
    Graded before = graded;
    ASSIGN_OR_RETURN(reproducer, Settle(*built, *tests, log, options, graded));
    totals.Add(*tests, log, reproducer.shown);
    const bool is_undefined = graded.grounds.is_only_undefined_behaviour;
    if (!reproducer.shown || !graded.counterexample ||
        (graded.counterexample->validated && !is_undefined))
      continue;
    // A failure that is a verdict would be worth more, so the hunt looks on for one.
    before.cases = graded.cases;
    suspect.emplace(std::exchange(reproducer, {}), std::exchange(graded, std::move(before)));
    if (!is_undefined) hunt.KeepToVouchedInputs();
    if (is_undefined && options.shows_progress)
      progress.Note(
          "Undefined behaviour was found. The hunt looks on for a failure; Ctrl-C shows it now.");
  }
  if (suspect && !reproducer.shown) {
    suspect->second.cases = graded.cases;
    std::tie(reproducer, graded) = *std::move(suspect);
  }
  // What was tried before Ctrl-C is a result too, if there was any.
  if (graded.cases == 0) return Interrupted() ? InterruptedError() : CannotWork("no case was run");
  totals.FillIn(reproducer, graded);
  graded.time_limit_ms = program.limits.cpu_ms;
  RETURN_IF_ERROR(hunt.Conclude(program, graded));
  // A finding about the jury is worth saving too.
  if (const std::optional<Counterexample>& example = graded.counterexample;
      example && !reproducer.shown && !example->cut)
    reproducer.shown = FailedTest{{example->test, {example->input}, {example->expected}}};
  return reproducer;
}

}  // namespace crosscheck
