// Says what each token of a shape is: a number, a string, or a pattern such as 12:30.
#pragma once

#include <span>

#include "inputs/format.h"

namespace crosscheck::inputs {

// For a token such as 101, when an earlier number equals its length.
enum class Digits { kMayBeStrings, kAreNumbers };

// `shape` fits every example, and so does the result. It has no bounds yet.
// `is_valid` may be null.
Format WithTokenKinds(Format shape, std::span<const std::string> examples, const IsValid& is_valid,
                      Digits digits);

}  // namespace crosscheck::inputs
