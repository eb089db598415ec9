#include "repair/edit_filter.h"

#include <csignal>

#include "absl/time/clock.h"
#include "repair/compiler_flags.h"
#include "repair/messages.h"
#include "repair/rejected.h"

namespace crosscheck {
namespace {

constexpr int kMostCompiles = 6;
constexpr int kCompilesThatDropSingleEdits = 2;
// An edit may take this long, and this many times the original's time, before it is given up.
constexpr int64_t kLeastMs = 50;
constexpr int kSlowdown = 4;
constexpr int64_t kHastyMs = 100;
// On such an input, running out of time means a loop that never ends.
constexpr uint64_t kTinyInput = 1 << 10;

}  // namespace

absl::Status CheckOutput(const TestOfSet& test, TestRun& run) {
  if (run.verdict != Verdict::kAC) return absl::OkStatus();
  // A checker that breaks on such an output has not accepted it.
  const absl::StatusOr<Ruling> ruling =
      test.set->NewChecker()->Check(test.test, run.execution.output);
  if (absl::IsCancelled(ruling.status())) return ruling.status();
  if (!ruling.ok() || !ruling->accepted) run.verdict = Verdict::kWA;
  return absl::OkStatus();
}

absl::Status EditFilter::Build(Builder& builder, absl::Time deadline,
                               std::shared_ptr<SwitchedProgram> earlier) {
  if (earlier && earlier->built->given.text() == switched_.text()) {
    program_ = std::move(earlier);
    return absl::OkStatus();
  }
  auto program = std::make_shared<SwitchedProgram>();
  auto& [built, hasty_build, hasty, start_ms] = *program;
  for (int i = 0; i < kMostCompiles && !switched_.empty() && absl::Now() < deadline; ++i) {
    ProgramSource given = given_.WithText(switched_.text());
    given.language = ListingAllErrors(std::move(given.language));
    ASSIGN_OR_RETURN(built, BuiltProgram::Build(builder, std::move(given)));
    if (built->program) break;
    std::vector<int> lines = ErrorLines(built->built.compiler_output, FileOf(built->given));
    // The compiler's errors may hide others, but the linker names all of its own.
    const bool drops_sites = i >= kCompilesThatDropSingleEdits && !lines.empty();
    Extend(lines, UnlinkedLines(built->built.compiler_output, switched_.text()));
    if (!switched_.Drop(lines, drops_sites)) break;
  }
  if (!built || !built->program) return absl::OkStatus();

  // With no input and a moment to run, it does little but start.
  hasty_build.job = built->built.job;
  Limits& limits = hasty_build.job.limits;
  limits.cpu_ms = std::min(limits.cpu_ms, 5 * kHastyMs);
  const edits::Choice choice = switched_.Choose(edits::Switched::kOriginal, 1);
  ASSIGN_OR_RETURN(
      const Execution start,
      Runner(builder.sandbox(), hasty_build.job).Invoke({{choice.input_prefix}, choice.arguments}));
  start_ms = start.ending == Ending::kOutOfTime ? 0 : start.cpu_us / 1000;
  limits.cpu_ms = std::min(built->built.job.limits.cpu_ms, kHastyMs + 3 * start_ms);
  // A program that is told its time keeps to it by itself.
  if (choice.input_prefix.empty())
    hasty.emplace(ProgramOf(built->given, hasty_build, builder.sandbox()));
  program_ = std::move(program);
  return absl::OkStatus();
}

absl::StatusOr<TestRun> EditFilter::Run(size_t edit, const TestOfSet& test, int64_t time_ms,
                                        bool fresh) {
  const edits::Choice choice = switched_.Choose(edit, time_ms);
  Test chosen = test.test;
  Extend(chosen.arguments, choice.arguments);
  chosen.input_prefix = choice.input_prefix;
  const auto& [built, hasty_build, hasty, start_ms] = *program_;
  const std::unique_ptr<ProgramRunner> runner =
      (hasty && time_ms <= kHastyMs + start_ms ? hasty : built->program)->NewRunner();
  ASSIGN_OR_RETURN(std::vector<WarmRun> warm, runner->RunWarm({&chosen, fresh ? 0U : 1U}, true));
  TestRun run;
  if (warm.empty()) {
    ASSIGN_OR_RETURN(ProgramRun ran, runner->Run(chosen));
    const bool time_is_up =
        Contains(ran.execution.errors, edits::kTimeIsUp) ||
        (ran.execution.ending == Ending::kSignalled && ran.execution.code == SIGPROF);
    run = {time_is_up ? Verdict::kTLE : ran.verdict, std::move(ran.execution)};
    run.execution.cpu_us = std::max<int64_t>(0, run.execution.cpu_us - 1000 * start_ms);
  } else {
    run = {warm[0].succeeded ? Verdict::kAC : Verdict::kRE, {.output = std::move(warm[0].output)}};
  }
  RETURN_IF_ERROR(CheckOutput(test, run));
  return run;
}

absl::StatusOr<bool> EditFilter::Add(const TestOfSet& test, const TestRun& run) {
  if (!program_) return false;
  const bool never_ends = run.verdict == Verdict::kTLE && test.test.input.size() <= kTinyInput;
  ASSIGN_OR_RETURN(const TestRun unedited,
                   Run(edits::Switched::kOriginal, test,
                       never_ends ? kLeastMs : program_->built->program->limits.cpu_ms, true));
  if (unedited.verdict != run.verdict ||
      (run.verdict == Verdict::kWA && unedited.execution.output != run.execution.output))
    return false;
  // A crash says nothing of how long the whole run would take.
  const int64_t spent_ms = unedited.execution.cpu_us / 1000;
  const bool was_cut_short = run.verdict == Verdict::kRE && test.test.input.size() > kTinyInput;
  const std::lock_guard lock(mutex_);
  entries_.push_back(std::make_shared<Entry>(
      Entry{test, never_ends ? 0 : spent_ms + (was_cut_short ? kHastyMs : 0)}));
  return true;
}

absl::StatusOr<Verdict> EditFilter::Try(size_t edit, bool surely) {
  std::vector<std::shared_ptr<Entry>> entries;
  {
    // The cheap tests that have failed most edits come first.
    const std::lock_guard lock(mutex_);
    std::multimap<double, std::shared_ptr<Entry>> by_cost;
    for (const auto& entry : entries_) {
      const int64_t rounded_ms = entry->cpu_ms - entry->cpu_ms % kLeastMs;
      by_cost.emplace(static_cast<double>(1 + rounded_ms) / static_cast<double>(1 + entry->kills),
                      entry);
    }
    for (auto& [cost, entry] : by_cost) entries.push_back(std::move(entry));
  }
  for (const auto& entry : entries) {
    const int64_t time_ms = kLeastMs + kSlowdown * entry->cpu_ms;
    ASSIGN_OR_RETURN(TestRun run, Run(edit, entry->test, time_ms, false));
    if (run.verdict != Verdict::kAC && surely && program_->built->built.warm_job &&
        !program_->hasty) {
      ASSIGN_OR_RETURN(run, Run(edit, entry->test, time_ms, true));
    }
    if (run.verdict == Verdict::kAC) continue;
    const std::lock_guard lock(mutex_);
    ++entry->kills;
    return run.verdict;
  }
  return Verdict::kAC;
}

absl::StatusOr<bool> EditFilter::FailsAny(size_t edit, std::span<const TestOfSet> tests) {
  for (const TestOfSet& test : tests) {
    ASSIGN_OR_RETURN(const TestRun run, Run(edit, test, kLeastMs, false));
    if (run.verdict != Verdict::kAC) return true;
  }
  return false;
}

}  // namespace crosscheck
