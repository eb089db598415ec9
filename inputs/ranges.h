// The range from which a field's next value is drawn, given the values before it.
#pragma once

#include "inputs/rule_state.h"

namespace crosscheck::inputs {

struct Range {
  int64_t least;
  int64_t most;
};

// The largest number of `range` that `holds`, which must hold for its least and then stop holding.
int64_t LastThatHolds(Range range, const std::function<bool(int64_t)>& holds);

// By field, the least and the greatest value in a text. They cross for a field that it lacks.
// Empty if it does not have the format's shape.
std::vector<Range> RangesIn(const Format& format, std::string_view text);

// The number of the field that is nearest to `number`, from below or from above.
int64_t RoundedDown(const Field& field, Real number);
int64_t RoundedUp(const Field& field, Real number);

class Ranges {
 public:
  // If `shares_sums`, no item takes much more than its share of a sum that has a bound.
  Ranges(const Format& format, RuleStates& states, bool shares_sums);

  // It is never empty, so its values may still break a rule. For a letter, it is one of places in
  // the alphabet.
  Range Of(int field);

 private:
  void KeepCondition(const Formula& condition, int field, Range& range);
  void KeepSum(const RuleState& state, int field, Range& range);
  // Keeps the numbers for which `holds` is true, if those lie at one end.
  void Keep(int field, const std::function<bool()>& holds, Range& range);

  const Format& format_;
  RuleStates& states_;
  Values& values_;
  bool shares_sums_;
  std::vector<std::vector<const RuleState*>> sums_;  // By each field that they add up.
};

}  // namespace crosscheck::inputs
