// Holds an input against the bounds and rules of a format.
#pragma once

#include <optional>

#include "inputs/format.h"

namespace crosscheck::inputs {

// The first thing that is wrong with the text, starting with its line, such as "3: a is 0, ...".
// It is printable. What the format only guesses is not held against the text.
std::optional<std::string> FlawIn(const Format& format, std::string_view text);

// One for each rule, guessed or not. Bounds are not looked at.
std::vector<bool> BrokenRules(const Format& format, const Node& input);

// True for any rule that is not about the spelling of a string.
bool IsSpeltRight(const Field& field, const Rule& rule, const std::string& word);

}  // namespace crosscheck::inputs
