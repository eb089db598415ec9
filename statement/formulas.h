// Parses formulas as statements write them.
#pragma once

#include <span>

#include "statement/sentence.h"

namespace crosscheck::statement {

// The longest formula that starts at `next`, which it moves past. Nothing if none starts there.
std::optional<Math> ReadMath(std::span<const Token> tokens, size_t& next,
                             std::vector<Mention>& mentions);

}  // namespace crosscheck::statement
