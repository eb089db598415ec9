// The single things that a format asks of an input, and formats that differ in just one of them.
#pragma once

#include "inputs/bounds.h"

namespace crosscheck::inputs {

// A rule, or else one end of a field's range. For a letter, that is its alphabet.
struct Constraint {
  int field = kNone;
  End end = End::kMost;
  int64_t number = 0;
  std::optional<Rule> rule;

  bool operator==(const Constraint&) const = default;
};

// Those that are not guessed.
std::vector<Constraint> ConstraintsOf(const Format& format);

// Whether it is a bound or an alphabet that one of the rules keeps already.
bool FollowsFromARule(const Format& format, const Constraint& constraint);

// "n <= 1000", or a rule as Describe has it.
std::string ConstraintText(const Format& format, const Constraint& constraint);

// The least change of a field's value that a validator with doubles is sure to notice.
int64_t StepOf(const Field& field);

// The format with a bound or an order moved outwards by `steps`, which may be negative. Nothing for
// a constraint that has no steps.
std::optional<Format> WithMoved(Format format, const Constraint& constraint, int64_t steps);

Format WithoutRule(Format format, const Rule& rule);

}  // namespace crosscheck::inputs
