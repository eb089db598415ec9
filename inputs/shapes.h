// Finds the lines, lists and repeats of a format, and the numbers that count them.
#pragma once

#include <span>

#include "inputs/format.h"

namespace crosscheck::inputs {

// Shapes that fit every example, the simplest first. The last is "lines of tokens", which fits any
// text. Their values are all kAnyToken. The search ends once the first `wanted` are certain.
std::vector<Format> InferShapes(std::span<const std::string> examples, size_t wanted);

// The ways in which one of `numbers` could give a length, the likeliest first.
std::vector<Tie> TiesTo(std::span<const int> numbers);

}  // namespace crosscheck::inputs
