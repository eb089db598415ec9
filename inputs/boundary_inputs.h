// Inputs that stand exactly on one constraint of a format, or just past it.
#pragma once

#include <span>

#include "base/choices.h"
#include "inputs/constraints.h"

namespace crosscheck::inputs {

// Each list has the shortest first, and is empty if no such input could be made. Some are changed
// examples, since those keep the rules that the format does not know.
class BoundaryInputs {
 public:
  // Once `stops` says so, no further input is made.
  BoundaryInputs(const Format& format, std::span<const std::string> examples, uint64_t seed,
                 bool (*stops)());

  // They break no other constraint, unless that cannot be helped.
  std::vector<std::string> Past(const Constraint& constraint);
  // They fit the format.
  std::vector<std::string> On(const Constraint& constraint);
  std::vector<std::string> WithValue(int field, int64_t number);
  std::vector<std::string> Small(size_t count);

 private:
  std::vector<std::string> Pinned(const Format& format, int field, int64_t number, bool must_fit);
  std::vector<std::string> Between(const Format& inner, const Format& outer, const Rule& rule);
  std::optional<Node> AnySmall(const Format& format);

  const Format& format_;
  SeededChoices choices_;
  bool (*stops_)();
  std::vector<Node> examples_;
};

}  // namespace crosscheck::inputs
