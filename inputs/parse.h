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

// Is told of an input in the order of its text.
class Listener {
 public:
  virtual ~Listener() = default;
  // A number, a letter, or the length of a repeat that now begins.
  virtual void Value(const Part& part, int64_t number) = 0;
  virtual void BeginLine() {}
  virtual void BeginItem(int /*repeat*/, int64_t /*index from 1*/) {}
  virtual void EndItem(int /*repeat*/) {}
  virtual void EndRepeat(int /*repeat*/) {}
  virtual void EndString(int /*field*/, std::string_view /*word*/) {}
};

// As Parse, but it keeps no value, so a large input takes little memory. False if it does not fit.
bool Scan(const Format& format, std::string_view text, Listener& listener,
          std::string* misfit = nullptr);

// The same for an input that has been parsed.
void Walk(const Format& format, const Part& part, const Node& node, Listener& listener);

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
