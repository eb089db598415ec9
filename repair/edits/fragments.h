// The parts of a source that can stand in for one another.
#pragma once

#include <span>

#include "repair/edits/blocks.h"

namespace crosscheck::edits {

struct Fragment {
  enum Kind { kCondition, kValue, kLoopHead, kStatement };

  Kind kind;
  Range range;
  bool is_operand = false;  // Of && or ||, or of a comparison.
};

// Some lie in others. A statement declares nothing, and is at most an `if` with one more in it.
std::vector<Fragment> FindFragments(const Outline& outline, std::span<const Block> blocks);

}  // namespace crosscheck::edits
