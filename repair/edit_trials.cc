#include "repair/edit_trials.h"

#include <cmath>
#include <numeric>

#include "repair/differences.h"

namespace crosscheck {
namespace {

constexpr int64_t kBaselineMs = 200;
constexpr int64_t kSlowTestMs = 300;
constexpr int kMostSlowdown = 4;
// Failing tests, after which an edit that lags behind the best is given up.
constexpr int kTestsToShowGain = 4;
constexpr double kSmallestGain = 1e-6;

std::string_view StartOfOutput(const TestRun& run) {
  return std::string_view(run.execution.output)
      .substr(0, HasOutputToMend(run) ? kKeptOutputBytes : 0);
}

}  // namespace

GuidingTest::GuidingTest(TestOfSet test, bool is_counterexample)
    : test(std::move(test)),
      answer(this->test.test.answer.Read(kKeptOutputBytes).value_or("")),
      is_counterexample(is_counterexample),
      is_tiny(IsTinyInput(this->test.test.input.Read(kKeptOutputBytes).value_or(""))) {}

absl::StatusOr<std::optional<size_t>> EditTrials::Target() {
  while (baselines_.size() < tests_.size()) {
    const GuidingTest& test = tests_[baselines_.size()];
    // One endless loop suggests more, and those need not be waited for.
    const bool has_hung = std::ranges::count(baselines_, Verdict::kTLE, &Baseline::verdict) > 0;
    const int64_t time_ms = test.is_counterexample && !test.is_tiny ? limit_ms_
                            : has_hung                              ? least_ms_
                                       : std::max(least_ms_, kBaselineMs);
    Baseline& baseline = baselines_.emplace_back();
    if (has_hung && time_ms > kBaselineMs && !test.is_counterexample) continue;
    ASSIGN_OR_RETURN(const TestRun run, run_(edits::Switched::kOriginal, test, time_ms));
    const bool hangs = run.verdict == Verdict::kTLE && test.is_tiny;
    if (run.verdict == Verdict::kTLE && !hangs && !test.is_counterexample) continue;
    // A failure says nothing of how long a right run would take.
    const int64_t unknown_ms = run.verdict != Verdict::kAC && !test.is_tiny ? kBaselineMs : 0;
    baseline = {run.verdict, std::string(StartOfOutput(run)), DistanceFromAnswer(run, test.answer),
                least_ms_ + (hangs ? 0 : kMostSlowdown * run.execution.cpu_us / 1000 + unknown_ms)};
  }
  std::optional<size_t> target;
  for (size_t i = 0; i < baselines_.size(); ++i) {
    if (baselines_[i].verdict == Verdict::kAC) continue;
    if (!target || baselines_[i].time_ms + kSlowTestMs < baselines_[*target].time_ms) target = i;
  }
  return target;
}

bool EditTrials::IsSlow(size_t test) const {
  return baselines_[test].time_ms > least_ms_ + kSlowTestMs;
}

absl::StatusOr<EditTrial> EditTrials::Try(size_t edit, double most_remaining, size_t more_chances) {
  ASSIGN_OR_RETURN(const std::optional<size_t> target, Target());
  ASSIGN_OR_RETURN(EditTrial trial, TryFrom(target, edit, most_remaining));
  if (!target || trial.kind >= EditTrial::kCloser) return trial;
  std::vector<size_t> others;
  for (size_t i = 0; i < baselines_.size(); ++i) {
    if (i != *target && baselines_[i].verdict != Verdict::kAC && !IsSlow(i)) others.push_back(i);
  }
  // Those that fail least like the target say the most.
  SortBy(others, [&](size_t i) {
    return -std::abs(baselines_[i].distance - baselines_[*target].distance);
  });
  others.resize(std::min(others.size(), more_chances));
  for (const size_t other : others) {
    ASSIGN_OR_RETURN(EditTrial again, TryFrom(other, edit, most_remaining));
    if (again.kind == EditTrial::kCloser) return again;
  }
  return trial;
}

absl::StatusOr<EditTrial> EditTrials::TryFrom(std::optional<size_t> target, size_t edit,
                                              double most_remaining) {
  std::vector<size_t> order(baselines_.size());
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](size_t i) { return baselines_[i].time_ms == 0; });
  // A slow test runs only once the quick ones have passed.
  SortBy(order,
         [&](size_t i) { return std::tuple(IsSlow(i), i != target, baselines_[i].distance); });
  double before = 0;
  for (const Baseline& baseline : baselines_) before += baseline.distance;

  EditTrial trial;
  double after = 0;
  double before_so_far = 0;
  int failing_so_far = 0;
  for (const size_t i : order) {
    const Baseline& baseline = baselines_[i];
    if (IsSlow(i) && after > 0 && (!target || IsSlow(*target))) return EditTrial();
    if (IsSlow(i) && after > 0) {
      after += baseline.distance;
      continue;
    }
    ASSIGN_OR_RETURN(const TestRun run, run_(edit, tests_[i], baseline.time_ms));
    const double distance = DistanceFromAnswer(run, tests_[i].answer);
    trial.behaviour = 31 * trial.behaviour +
                      std::hash<std::string>()(Join(Words(StartOfOutput(run)), " ")) +
                      static_cast<size_t>(run.verdict);
    if (HasOutputToMend(run) && !trial.failure)
      trial.failure = {i, std::string(StartOfOutput(run))};
    if (i == target && distance > baseline.distance - kSmallestGain) {
      const bool differs = distance < baseline.distance + kSmallestGain &&
                           Words(StartOfOutput(run)) != Words(baseline.output);
      return differs ? EditTrial{EditTrial::kDifferent, 1, trial.behaviour, trial.failure}
                     : EditTrial();
    }
    after += distance;
    const bool hangs_anew = run.verdict == Verdict::kTLE && baseline.verdict != Verdict::kTLE;
    before_so_far += baseline.distance;
    failing_so_far += baseline.distance > 0 ? 1 : 0;
    const double bar =
        (failing_so_far < kTestsToShowGain ? before : before_so_far) * most_remaining;
    if (after > 0 && (hangs_anew || after > bar - kSmallestGain)) return EditTrial();
  }
  if (after > 0 && after > before * most_remaining - kSmallestGain) return EditTrial();
  trial.kind = after == 0 ? EditTrial::kPasses : EditTrial::kCloser;
  trial.remaining = after == 0 ? 0 : after / before;
  return trial;
}

}  // namespace crosscheck
