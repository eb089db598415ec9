// Decides which large inputs a hunt runs. Those at the bounds come first. After them, half are the
// recipes whose cost grows fastest at small sizes, and half are changes to the costliest so far.
#pragma once

#include <deque>
#include <unordered_set>

#include "inputs/recipe_maker.h"
#include "search/cost_meter.h"
#include "task/task.h"

namespace crosscheck {

// It belongs to one thread.
class CostSearch {
 public:
  CostSearch(const Jury& jury, const inputs::Format& format, std::span<const std::string> examples,
             inputs::HashTables tables, SeededChoices choices);

  bool has_bounds_left() const { return !at_bounds_.empty(); }
  inputs::Recipe largest() const { return maker_.Largest(); }
  const RecipeInputs& made() const { return made_; }
  absl::Duration time_spent() const { return time_probing_ + time_running_; }
  double slowest_us() const { return by_time_.empty() ? 0 : by_time_.begin()->first; }

  // Each gives a valid input, or nothing if this try gave none. The first is new.
  absl::StatusOr<std::optional<RecipeInput>> Next(const Program& program, absl::Time deadline);
  absl::StatusOr<std::optional<RecipeInput>> NextForSanitizers();

  // Of an input from Next. Its text is needed only if it is small.
  void Learn(RecipeInput input, uint64_t bytes, const TestResult& result);

  // Inputs up to this size are also changed value by value.
  static constexpr size_t kLargestMutatedInput = 8 << 10;

 private:
  struct Ranked {
    RecipeInput input;
    bool has_run = false;
  };
  using Ranking = std::multimap<double, Ranked, std::greater<>>;

  static void Add(double cost, RecipeInput input, Ranking& ranking);
  RecipeInput ChildOf(const Ranking& ranking);
  absl::Status Probe();
  RecipeInput Choose();

  const Jury& jury_;
  RecipeInputs made_;
  inputs::RecipeMaker maker_;
  SeededChoices choices_;
  std::deque<inputs::Recipe> at_bounds_;
  std::deque<inputs::Recipe> to_probe_;
  std::deque<inputs::Recipe> to_run_;
  std::deque<inputs::Recipe> to_sanitize_;
  std::optional<CostMeter> meter_;
  Ranking predicted_;
  Ranking by_time_;
  Ranking by_memory_;
  std::unordered_set<size_t> seen_;
  uint64_t largest_bytes_ = 0;
  uint64_t turn_ = 0;
  absl::Duration time_probing_;
  absl::Duration time_running_;
};

}  // namespace crosscheck
