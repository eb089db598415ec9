// Turns recipes into inputs that the jury allows.
#pragma once

#include "inputs/recipe.h"
#include "jury/jury.h"

namespace crosscheck {

struct RecipeInput {
  inputs::Recipe recipe;  // Its share is lower than was asked for, if that was too much.
  std::string text;
  bool is_mutated = false;  // The recipe gave the input that this one comes from.
};

// It belongs to one thread.
class RecipeInputs {
 public:
  RecipeInputs(const Jury& jury, inputs::Format format) : jury_(jury), format_(std::move(format)) {}

  const inputs::Format& format() const { return format_; }

  // Nothing if the recipe gives no valid input. If it gives one only at a lower share, as under a
  // joint bound that is not known, the result has about the highest such share.
  absl::StatusOr<std::optional<RecipeInput>> Valid(inputs::Recipe recipe);

  // At just that share, and not validated.
  std::optional<std::string> Text(inputs::Recipe recipe, double share) const;

  // The share at which the largest size has about this bound. At most 1.
  double ShareFor(int64_t size) const;

  // The largest size in an input with these ranges: its field and its value.
  std::pair<int, int64_t> SizeOf(const std::vector<inputs::Range>& ranges) const;

  // Whether some input was made smaller to keep within kMaxFormattedInputBytes.
  bool has_left_out() const { return has_left_out_; }

 private:
  std::optional<std::string> WithinTheLimit(inputs::Recipe& recipe);

  const Jury& jury_;
  inputs::Format format_;
  bool has_left_out_ = false;
  int refusals_ = 0;  // Less the inputs that were valid.
};

}  // namespace crosscheck
