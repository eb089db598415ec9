// Measures what inputs cost a program. No verdict rests on these runs.
#pragma once

#include "search/recipe_inputs.h"

namespace crosscheck {

// It belongs to one thread.
class CostMeter {
 public:
  // It counts basic blocks if the program has such a build, and takes CPU time otherwise.
  static absl::StatusOr<CostMeter> For(const Program& program);

  bool counts_blocks() const { return counts_blocks_; }

  // In blocks or microseconds. It is infinite if the program fails.
  absl::StatusOr<double> CostOf(const std::string& input);

  // What the recipe would cost at its own share, from its growth between two smaller ones. It is 0
  // if it gives no valid input there.
  absl::StatusOr<double> Predict(const inputs::Recipe& recipe, const RecipeInputs& made,
                                 const Jury& jury);

 private:
  CostMeter(const Program& program, bool counts_blocks)
      : runner_(program.NewRunner()), counts_blocks_(counts_blocks) {}

  std::unique_ptr<ProgramRunner> runner_;
  bool counts_blocks_;
  double least_cost_ = std::numeric_limits<double>::infinity();  // That of starting.
};

// From runs at ever larger sizes, up to the recipe's own. Nothing if they are too quick to tell.
absl::StatusOr<std::optional<Growth>> MeasureGrowth(const Program& program,
                                                    const inputs::Recipe& recipe,
                                                    const RecipeInputs& made);

}  // namespace crosscheck
