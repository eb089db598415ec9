// The one way in which an input is made to fit its format. A blank input is thus generated, and an
// edited one is mended: items follow their counts, and values their bounds and rules.
#pragma once

#include <span>

#include "inputs/style.h"

namespace crosscheck::inputs {

inline constexpr int64_t kMostNodes = 3'000'000;

// False when the input would have more than `most_nodes` nodes; it is then unusable. A rule that
// cannot be met is left broken, for the validator to find.
bool Fill(const Format& format, std::span<const Rule> rules, Style& style, Node& input,
          int64_t most_nodes);

// The same, but false too when a rule is left broken.
bool FillExactly(const Format& format, Style& style, Node& input, int64_t most_nodes = kMostNodes);

struct InputText {
  std::optional<std::string> text;  // Nothing if a rule could not be met, or if it is too large.
  bool is_too_large = false;
};

// Generates an input straight into its text, so that it takes little more memory than that. A list
// that is sorted, or otherwise changed once it is whole, still has the limit of kMostNodes.
InputText FillText(const Format& format, Style& style, size_t most_bytes);

}  // namespace crosscheck::inputs
