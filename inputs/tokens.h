// Says what each token of a shape is: a number, a string, or a pattern such as 12:30.
#pragma once

#include <span>

#include "inputs/format.h"

namespace crosscheck::inputs {

// `shape` fits every example, and so does the result. It has no bounds or rules yet.
// `is_valid` may be null.
Format WithTokenKinds(Format shape, std::span<const std::string> examples, const IsValid& is_valid);

}  // namespace crosscheck::inputs
