#include "search/cost_search.h"

#include <cmath>

#include "absl/time/clock.h"
#include "inputs/mutate.h"
#include "inputs/parse.h"
#include "inputs/writer.h"

namespace crosscheck {
namespace {

constexpr size_t kMostRanked = 16;
constexpr absl::Duration kFirstProbingTime = absl::Milliseconds(500);
constexpr absl::Duration kLongestProbing = absl::Seconds(1);
// Below this, memory is only that of the runtime and the input.
constexpr int64_t kTellingMemoryKib = 100 << 10;

std::deque<inputs::Recipe> Queue(const std::vector<inputs::Recipe>& recipes) {
  return {recipes.begin(), recipes.end()};
}

inputs::Recipe TakeFirst(std::deque<inputs::Recipe>& queue) {
  inputs::Recipe first = std::move(queue.front());
  queue.pop_front();
  return first;
}

}  // namespace

CostSearch::CostSearch(const Jury& jury, const inputs::Format& format,
                       std::span<const std::string> examples, inputs::HashTables tables,
                       SeededChoices choices)
    : jury_(jury),
      made_(jury, format),
      maker_(format, examples, tables),
      choices_(std::move(choices)),
      at_bounds_(Queue(maker_.AtTheBounds())),
      to_probe_(Queue(maker_.InEveryShape())),
      to_run_(to_probe_),
      to_sanitize_(at_bounds_) {}

void CostSearch::Add(double cost, RecipeInput input, Ranking& ranking) {
  if (input.text.size() > kLargestMutatedInput) std::string().swap(input.text);
  // Among equal costs the newest comes first, so that the search drifts.
  ranking.emplace_hint(ranking.lower_bound(cost), cost, Ranked{std::move(input)});
  if (ranking.size() > kMostRanked) ranking.erase(std::prev(ranking.end()));
}

RecipeInput CostSearch::ChildOf(const Ranking& ranking) {
  if (ranking.empty() || choices_.OneIn(6)) return {maker_.Random(choices_)};
  auto place = ranking.begin();
  while (std::next(place) != ranking.end() && !choices_.OneIn(3)) ++place;
  const RecipeInput& parent = place->second.input;
  std::optional<inputs::Node> node = parent.text.empty() || choices_.OneIn(3)
                                         ? std::nullopt
                                         : inputs::Parse(made_.format(), parent.text);
  if (node) node = inputs::Mutate(made_.format(), *std::move(node), choices_);
  if (node) return {parent.recipe, inputs::Render(made_.format(), *node), true};
  inputs::Recipe recipe = maker_.Changed(parent.recipe, choices_);
  if (choices_.OneIn(4)) recipe.share = std::min(1.0, 1.5 * recipe.share);
  return {std::move(recipe)};
}

absl::Status CostSearch::Probe() {
  RecipeInput input = to_probe_.empty() ? ChildOf(predicted_) : RecipeInput{TakeFirst(to_probe_)};
  double cost = 0;
  if (largest_bytes_ > kLargestMutatedInput && !input.is_mutated) {
    ASSIGN_OR_RETURN(cost, meter_->Predict(input.recipe, made_, jury_));
  } else {
    // Inputs this small are measured as they are.
    if (!input.is_mutated) input.text = made_.Text(input.recipe, input.recipe.share).value_or("");
    ASSIGN_OR_RETURN(const bool valid,
                     input.text.empty() ? false : jury_.IsValid(input.text, Runs::kWarm));
    ASSIGN_OR_RETURN(cost, valid ? meter_->CostOf(input.text) : 0);
  }
  if (cost > 0) Add(cost, std::move(input), predicted_);
  return absl::OkStatus();
}

RecipeInput CostSearch::Choose() {
  const auto best =
      std::ranges::find(predicted_, false, [](const auto& one) { return one.second.has_run; });
  if (best != predicted_.end() && (++turn_ % 2 == 1 || std::isinf(best->first))) {
    RecipeInput input = best->second.input;
    best->second.has_run = true;
    // Its own run says more than a failure while it was measured.
    if (std::isinf(best->first)) predicted_.erase(best);
    return input;
  }
  // Counts miss what the memory and the C library cost, so each shape runs at full size too.
  if (!to_run_.empty() && !choices_.OneIn(4)) return {TakeFirst(to_run_)};
  const bool memory_matters = !by_memory_.empty() && by_memory_.begin()->first > kTellingMemoryKib;
  return ChildOf(memory_matters && choices_.OneIn(4) ? by_memory_ : by_time_);
}

absl::StatusOr<std::optional<RecipeInput>> CostSearch::Next(const Program& program,
                                                            absl::Time deadline) {
  if (at_bounds_.empty() && !meter_) {
    ASSIGN_OR_RETURN(meter_, CostMeter::For(program));
  }
  // Times at small sizes say less than counts do, unless those sizes are all that there are.
  const double probing_share = largest_bytes_ <= kLargestMutatedInput ? 4
                               : meter_ && meter_->counts_blocks()    ? 0.5
                                                                      : 0.25;
  const absl::Time start = absl::Now();
  const absl::Time enough =
      std::min(deadline,
               start + std::min(kLongestProbing,
                                kFirstProbingTime + probing_share * time_running_ - time_probing_));
  while (meter_ && absl::Now() < enough &&
         (predicted_.empty() || !std::isinf(predicted_.begin()->first)))
    RETURN_IF_ERROR(Probe());
  const absl::Time probed = absl::Now();
  time_probing_ += probed - start;

  std::optional<RecipeInput> input =
      at_bounds_.empty() ? Choose() : RecipeInput{TakeFirst(at_bounds_)};
  if (input->is_mutated) {
    ASSIGN_OR_RETURN(const bool valid,
                     input->text.empty() ? false : jury_.IsValid(input->text, Runs::kWarm));
    if (!valid) input.reset();
  } else {
    ASSIGN_OR_RETURN(input, made_.Valid(input->recipe));
  }
  time_running_ += absl::Now() - probed;
  if (input && !seen_.insert(std::hash<std::string>()(input->text)).second) input.reset();
  return input;
}

absl::StatusOr<std::optional<RecipeInput>> CostSearch::NextForSanitizers() {
  if (!to_sanitize_.empty()) return made_.Valid(TakeFirst(to_sanitize_));
  inputs::Recipe recipe = maker_.Random(choices_);
  if (!choices_.OneIn(3))
    recipe.share = made_.ShareFor(choices_.Pick(std::array{1, 4, 10, 30, 1000}));
  return made_.Valid(std::move(recipe));
}

void CostSearch::Learn(RecipeInput input, uint64_t bytes, const TestResult& result) {
  largest_bytes_ = std::max(largest_bytes_, bytes);
  time_running_ += absl::Microseconds(result.cpu_us) + absl::Milliseconds(2);
  Add(static_cast<double>(result.memory_kib), input, by_memory_);
  Add(static_cast<double>(result.cpu_us), std::move(input), by_time_);
}

}  // namespace crosscheck
