// New inputs in a format: from nothing, or by a few changes to another.
#pragma once

#include <optional>

#include "inputs/style.h"

namespace crosscheck::inputs {

// Nothing when the rules could not be met, or the input would be too large.
std::optional<Node> Generate(const Format& format, Choices& choices, int64_t size);
// The same as text. One at the bounds may have up to `most_bytes`.
std::optional<std::string> GenerateText(const Format& format, Choices& choices, int64_t size,
                                        size_t most_bytes = kMaxFormattedInputBytes);
std::optional<Node> Mutate(const Format& format, Node input, Choices& choices);

// The format with one rule less, or with wider bounds for one field. Hard constraints hide how far
// a field can go, so a hunt goes on asking.
Format Loosened(Format format, Choices& choices);

// Drops `count` items from `first` on, in every repeat that has the same count as `repeat`, and
// lowers that count. Numbers that point to later items follow them. Fill must come next.
void DropItems(const Format& format, const std::vector<Site>& sites, const Site& repeat,
               int64_t first, int64_t count);

}  // namespace crosscheck::inputs
