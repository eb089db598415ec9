// Asks a validator how large inputs may be, once their shape and their rules are known.
#pragma once

#include <span>

#include "inputs/questions.h"

namespace crosscheck::inputs {

// Counts up to this are learnt by changing the examples.
inline constexpr int64_t kShortCount = 50;

// The bounds that problems have: 1, 2, 3 or 5 times a power of ten, on both sides of 0.
std::vector<int64_t> RoundNumbers();

// A number that points to an item goes as high as the count, which was not tried: it costs much.
void InheritBounds(Format& format);

// Raises each size's bound, with the others as small as they can be. A size that is not refused at
// ten times `longest_count` gets that count as a guessed bound. Returns those, beyond the `known`,
// that it could take to their end.
std::vector<int> LearnLargestSizes(Format& format, Questions& questions,
                                   std::span<const std::string> examples, int64_t longest_count,
                                   const std::vector<int>& known);

// Adds a rule for each sum or product of values that cannot all be at their bounds at once.
void LearnJointBounds(Format& format, Questions& questions, std::span<const std::string> examples);

}  // namespace crosscheck::inputs
