// Asks a validator about changed examples, to learn what the examples alone cannot show.
#pragma once

#include <span>

#include "absl/time/time.h"
#include "inputs/format.h"

namespace crosscheck::inputs {

inline constexpr int64_t kLongestLearntCount = 1'000'000;

struct LearnOptions {
  absl::Time deadline = absl::InfiniteFuture();  // What is known by then is the result.
  int64_t longest_count = kLongestLearntCount;   // Asking about long inputs is what costs most.
};

// Bounds only widen, and rules only go, for an input that the validator has accepted.
Format LearnFormat(std::span<const std::string> examples, const IsValid& is_valid,
                   const LearnOptions& options = {});

}  // namespace crosscheck::inputs
