// The fixed bounds that follow from a format's rules: if k is at most n, it is at most n's bound.
#pragma once

#include "inputs/format.h"

namespace crosscheck::inputs {

enum class End { kLeast, kMost };

struct Bound {
  Formula formula;
  bool strict = false;
};

// Nothing unless the rule holds its field to a formula of earlier values, at that end.
std::optional<Bound> BoundOf(const Format& format, const Rule& rule, End end);

struct RuleBound {
  const Rule* rule;
  int64_t number;
};

// Of the field's own rules that are not guessed.
std::optional<RuleBound> TightestRule(const Format& format, int field, End end, bool with_guesses);

// The number outside its repeat that a field stays within, as a vertex does within n. Else kNone.
int CountAbove(const Format& format, int field);

// Replaces each guessed bound for which the rules give one. It stays a guess if it rests on one.
void DeriveBounds(Format& format);

}  // namespace crosscheck::inputs
