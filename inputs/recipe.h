// A large input, kept as the few choices that make it. They are cheap to store, change and scale.
#pragma once

#include "inputs/fill.h"
#include "inputs/value_shapes.h"

namespace crosscheck::inputs {

struct Recipe {
  std::vector<Shape> shapes;  // By field.
  double share = 1;           // Of each size's bound, as in Scaled.
  bool shares_sums = false;   // As in Style.
  uint64_t seed = 0;
};

// The same recipe always gives the same text.
InputText MakeInput(const Format& format, const Recipe& recipe,
                    size_t most_bytes = kMaxFormattedInputBytes);

// Such as "t = 1, n = 200,000, a all equal". `ranges` are those in its text.
std::string RecipeText(const Format& unnamed, const Recipe& recipe,
                       const std::vector<Range>& ranges);

}  // namespace crosscheck::inputs
