#include "search/cost_meter.h"

#include <cmath>

#include "inputs/describe.h"
#include "run/warm_builds.h"

namespace crosscheck {
namespace {

constexpr double kFailed = std::numeric_limits<double>::infinity();
constexpr int64_t kSizeForCounting = 2000;
constexpr double kRatioOfSizes = 4;
// Smaller differences in cost are chance, or the work of starting.
constexpr double kNoiseInMicroseconds = 15'000;
constexpr double kNoiseInBlocks = 1000;
constexpr int64_t kFirstTimedSize = 4;
constexpr int kStepsInADoubling = 3;
constexpr uint64_t kLargestSizeInSmallSteps = 40;
constexpr int kLastSteps = 5 * kStepsInADoubling;  // No doubling among them is passed over.
constexpr double kEnoughMilliseconds = 300;

absl::StatusOr<ProgramRun> RunOn(ProgramRunner& runner, std::string input) {
  return runner.Run({.input = {std::move(input)}, .validated_by = std::nullopt});
}

}  // namespace

absl::StatusOr<CostMeter> CostMeter::For(const Program& program) {
  const absl::StatusOr<const Program*> counting = program.As(BuildKind::kCounting);
  if (absl::IsCancelled(counting.status())) return counting.status();
  return counting.value_or(nullptr) != nullptr ? CostMeter(**counting, true)
                                               : CostMeter(program, false);
}

absl::StatusOr<double> CostMeter::CostOf(const std::string& input) {
  ASSIGN_OR_RETURN(const ProgramRun run, RunOn(*runner_, input));
  if (run.verdict != Verdict::kAC && run.verdict != Verdict::kOLE) return kFailed;
  // A program that leaves by _exit reports no count, and a block takes about a nanosecond.
  const auto cost = static_cast<double>(
      counts_blocks_ ? BlocksRunIn(run.execution.errors).value_or(run.execution.cpu_us * 1000)
                     : run.execution.cpu_us);
  least_cost_ = std::min(least_cost_, cost);
  return cost;
}

absl::StatusOr<double> CostMeter::Predict(const inputs::Recipe& recipe, const RecipeInputs& made,
                                          const Jury& jury) {
  // Time shows only in longer runs.
  const double share = std::min(recipe.share / (counts_blocks_ ? 2 : kRatioOfSizes),
                                counts_blocks_ ? made.ShareFor(kSizeForCounting) : 1);
  const std::optional<std::string> smaller = made.Text(recipe, share / kRatioOfSizes);
  ASSIGN_OR_RETURN(const bool valid, smaller ? jury.IsValid(*smaller, Runs::kWarm) : false);
  const std::optional<std::string> larger = valid ? made.Text(recipe, share) : std::nullopt;
  if (!larger || !smaller) return 0;
  ASSIGN_OR_RETURN(double first, CostOf(*smaller));
  ASSIGN_OR_RETURN(double second, first == kFailed ? first : CostOf(*larger));
  if (second == kFailed) return second;
  const double noise = counts_blocks_ ? kNoiseInBlocks : kNoiseInMicroseconds;
  first += noise - least_cost_;
  second += noise - least_cost_;
  const double power = std::clamp(std::log(second / first) / std::log(kRatioOfSizes), 1.0, 4.0);
  return second * std::pow(recipe.share / share, power);
}

absl::StatusOr<std::optional<Growth>> MeasureGrowth(const Program& program,
                                                    const inputs::Recipe& recipe,
                                                    const RecipeInputs& made) {
  const std::unique_ptr<ProgramRunner> runner = program.NewRunner();
  const double enough_ms =
      std::max(kEnoughMilliseconds, static_cast<double>(program.limits.cpu_ms) / 8);
  Growth growth;
  std::vector<Timing> telling;  // Without the time to start.
  const auto stride = [&](int steps) {
    // A larger step would take an exponential method past the limit.
    if (growth.timings.empty() || growth.timings.back().size < kLargestSizeInSmallSteps ||
        steps % kStepsInADoubling != 0)
      return 1;
    return (telling.empty() && steps > kLastSteps ? 2 : 1) * kStepsInADoubling;
  };
  const auto first = static_cast<int>(kStepsInADoubling *
                                      std::log2(recipe.share / made.ShareFor(kFirstTimedSize)));
  for (int steps = first; steps >= 0; steps -= stride(steps)) {
    const std::optional<std::string> text =
        made.Text(recipe, recipe.share / std::exp2(static_cast<double>(steps) / kStepsInADoubling));
    const auto [field, size] = made.SizeOf(inputs::RangesIn(made.format(), text.value_or("")));
    if (!text || field == inputs::kNone ||
        (!growth.timings.empty() && std::cmp_less_equal(size, growth.timings.back().size)))
      continue;
    ASSIGN_OR_RETURN(const ProgramRun run, RunOn(*runner, *text));
    if (run.verdict != Verdict::kAC) break;
    growth.name = inputs::WithNames(made.format()).fields[field].name;
    Timing timing = {static_cast<uint64_t>(size), text->size(),
                     static_cast<double>(run.execution.cpu_us) / 1000};
    growth.timings.push_back(timing);
    const double start = std::ranges::min(growth.timings, {}, &Timing::time_ms).time_ms;
    timing.time_ms -= start;
    if (timing.time_ms > std::max(kNoiseInMicroseconds / 3000, start / 2))
      telling.push_back(timing);
    if (telling.size() > 1 && timing.time_ms > enough_ms) break;
  }
  if (telling.size() < 2) return std::nullopt;
  const Timing& from = telling[telling.size() - std::min<size_t>(3, telling.size())];
  const Timing& to = telling.back();
  const double power = std::log(to.time_ms / from.time_ms) /
                       std::log(static_cast<double>(to.size) / static_cast<double>(from.size));
  growth.power = std::round(10 * power) / 10;
  return growth;
}

}  // namespace crosscheck
