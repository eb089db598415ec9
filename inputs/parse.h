// Reads a text in a format. Only the shape matters here, and not the bounds or the rules.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "inputs/format.h"

namespace crosscheck::inputs {

// `misfit` is told the line at which the text stops fitting, and why: "3: b is missing".
std::optional<Node> Parse(const Format& format, std::string_view text,
                          std::string* misfit = nullptr);

// A number as a contest writes it, with at most `decimals` decimals, times 10 to that power.
std::optional<int64_t> ReadNumber(std::string_view token, int decimals = 0);

// Without the blank ones at the end.
std::vector<std::string_view> LinesOfInput(std::string_view text);

// How far a format that is still being built gets in a text.
struct Reading {
  size_t lines = 0;
  bool inside = true;  // False when a repeat that is still open had no item.
  Values values;
};

using Tokens = std::vector<std::string_view>;

// By field: its tokens, or for the length of a repeat on a line, what the repeat covers.
using Sightings = std::vector<Tokens>;

// The last `open` repeats, which lie within one another, are read for one item only.
std::optional<Reading> ReadStart(const Format& format, std::span<const std::string_view> lines,
                                 int open, uint64_t& steps);

// False if the text does not fit.
bool AddSightings(const Format& format, std::string_view text, Sightings& sightings);

}  // namespace crosscheck::inputs
