#include "packages/jury_submissions.h"

#include <cmath>

#include "absl/strings/numbers.h"
#include "base/display.h"
#include "base/interrupt.h"
#include "grading/grade_all.h"
#include "packages/expectation.h"

namespace crosscheck {
namespace {

constexpr int64_t kMeasuringLimitMs = 30'000;
// With nothing to measure. It is long, since rejecting a right program is the worse mistake.
constexpr int64_t kFallbackLimitMs = 10'000;

std::string Seconds(int64_t ms) { return Cat(static_cast<double>(ms) / 1000, " s"); }

std::vector<std::optional<Graded>> GradeAt(const JurySubmissionRunner& runner, int64_t time_ms,
                                           const std::vector<Entry>& entries) {
  SubmissionRules rules = runner.problem.rules;
  rules.limits.time_ms = time_ms;
  return GradeAll(entries, runner.builder, rules, {{.reruns = false}}, runner.jobs);
}

absl::StatusOr<MeasuredLimit> Measure(const JurySubmissionRunner& runner) {
  const Problem& problem = runner.problem;
  std::vector<const JurySubmission*> examples;
  std::vector<Entry> on_some_tests;
  for (const JurySubmission& example : problem.submissions) {
    std::vector<size_t> tests = TestsThatSetTimeLimit(problem, example);
    if (!example.program.cannot_run.empty() || tests.empty()) continue;
    if (tests.size() == problem.data.tests.size()) {
      examples.push_back(&example);
    } else {
      on_some_tests.push_back(
          {example.program.submission,
           std::make_shared<TimedTests>(problem, runner.checkers, std::move(tests))});
    }
  }
  std::vector<std::optional<Graded>> results =
      runner.Grade(examples, kMeasuringLimitMs, {.end_the_run = true});
  Extend(results, GradeAt(runner, kMeasuringLimitMs, on_some_tests));

  MeasuredLimit limit = {kFallbackLimitMs};
  const Graded* slowest = nullptr;
  for (size_t i = 0; i < results.size(); ++i) {
    if (!results[i]) return InterruptedError();
    const Graded& graded = *results[i];
    if (i < examples.size()) limit.results[examples[i]] = graded;
    if (graded.cases > 0 && graded.verdict != Verdict::kTLE &&
        (slowest == nullptr || graded.time_ms > slowest->time_ms))
      slowest = &graded;
  }

  std::string basis = "no accepted submission could be timed";
  if (slowest != nullptr) {
    const double step = problem.time.resolution * 1000;
    const double steps =
        std::ceil(static_cast<double>(slowest->time_ms) * problem.time.multiplier / step);
    limit.time_ms = std::llround(std::max(1.0, steps) * step);
    basis = Cat(slowest->path, " takes ", Seconds(slowest->time_ms));
  }
  limit.note = Cat("the package states no time limit, so it is ", Seconds(limit.time_ms),
                   ", since ", basis, ". --time-limit sets another");
  return limit;
}

}  // namespace

std::vector<std::optional<Graded>> JurySubmissionRunner::Grade(
    const std::vector<const JurySubmission*>& examples, int64_t time_ms, Timeouts timeouts) const {
  const std::string how = Cat(time_ms, " ", timeouts.most, timeouts.end_the_run ? " first" : "");
  std::vector<std::optional<Graded>> results(examples.size());
  std::vector<Entry> entries;
  std::vector<size_t> places;
  for (size_t i = 0; i < examples.size(); ++i) {
    const Submission& submission = examples[i]->program.submission;
    if (earlier != nullptr) results[i] = earlier->Find(submission, how);
    if (results[i]) continue;
    entries.push_back(
        {submission, std::make_shared<GroupedTests>(problem, checkers, examples[i], timeouts)});
    places.push_back(i);
  }
  std::vector<std::optional<Graded>> fresh = GradeAt(*this, time_ms, entries);
  for (size_t i = 0; i < fresh.size(); ++i) {
    const JurySubmission& example = *examples[places[i]];
    std::optional<Graded>& result = results[places[i]] = std::move(fresh[i]);
    if (!result) continue;
    result->expected = ExpectedVerdicts(example);
    if (result->verdict == Verdict::kCE && !MayFailToCompile(example))
      result->grounds.mismatch = {MissedRequirement::kDoesNotCompile};
    if (earlier != nullptr && !Interrupted())
      earlier->Keep(example.program.submission, how, *result);
  }
  return results;
}

// The file has the milliseconds on one line, and the note on the next.
absl::StatusOr<MeasuredLimit> JurySubmissionRunner::FindTimeLimit(const fs::path& file) const {
  if (file.empty()) return Measure(*this);
  const std::string kept = ReadFile(file, 1).value_or("");
  const std::vector<std::string_view> lines = Lines(kept);
  if (int64_t ms = 0; lines.size() == 2 && absl::SimpleAtoi(ForAbseil(lines[0]), &ms) && ms > 0)
    return MeasuredLimit{ms, Printable(lines[1])};
  ASSIGN_OR_RETURN(MeasuredLimit limit, Measure(*this));
  // Without the file, the next run only measures again.
  WriteAtomically(file, Cat(limit.time_ms, "\n", limit.note, "\n")).IgnoreError();
  return limit;
}

}  // namespace crosscheck
