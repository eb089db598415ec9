// From example inputs to formats that stay within what the examples show.
#pragma once

#include <span>

#include "inputs/format.h"

namespace crosscheck::inputs {

// At least one, the likeliest first. Each fits every example, of which there must be some.
// A validator, if there is one, settles what a token is where the examples cannot.
std::vector<Format> InferFormats(std::span<const std::string> examples, size_t most = SIZE_MAX,
                                 const IsValid& is_valid = nullptr);

// Gives a format whose tokens have kinds the bounds of the examples, and every common rule that
// they keep. Nothing if one does not fit.
std::optional<Format> FittedTo(Format format, std::span<const std::string> examples);

// Widens the bounds and alphabets to take in a valid input, and drops the rules that it breaks.
void Observe(Format& format, Node& input);

}  // namespace crosscheck::inputs
