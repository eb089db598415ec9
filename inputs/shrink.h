// The one shrinker for text. It changes an input's structure, so a count and its items go together.
#pragma once

#include <functional>

#include "absl/time/time.h"
#include "inputs/format.h"

namespace crosscheck::inputs {

struct Shrunk {
  std::string text;
  bool finished = true;  // False when the time ran out first.
};

// `text` is valid and fails. `still_fails` must say no for an input that is not valid. The result
// is `text` itself, or the last input for which `still_fails` said yes.
Shrunk Shrink(Format format, const std::string& text,
              const std::function<bool(const std::string&)>& still_fails, absl::Time deadline);

}  // namespace crosscheck::inputs
