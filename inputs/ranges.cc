#include "inputs/ranges.h"

#include <algorithm>
#include <cmath>

#include "base/lists.h"
#include "inputs/parse.h"

namespace crosscheck::inputs {
namespace {

// Few decimals have an exact binary form.
constexpr Real kRoundingError = 1e-4L;

int64_t WithinLimits(Real number) {
  return static_cast<int64_t>(std::clamp<Real>(number, -kLargestNumber, kLargestNumber));
}

void Intersect(Range& range, int64_t least, int64_t most) {
  range.least = std::clamp(least, range.least, range.most);
  range.most = std::clamp(most, range.least, range.most);
}

}  // namespace

int64_t LastThatHolds(Range range, const std::function<bool(int64_t)>& holds) {
  while (range.least < range.most) {
    const int64_t middle = range.most - (range.most - range.least) / 2;
    range = holds(middle) ? Range{middle, range.most} : Range{range.least, middle - 1};
  }
  return range.least;
}

std::vector<Range> RangesIn(const Format& format, std::string_view text) {
  struct Extremes : Listener {
    void Value(const Part& part, int64_t number) override {
      Range& range = ranges[part.field];
      range = {std::min(range.least, number), std::max(range.most, number)};
    }
    std::vector<Range> ranges;
  } seen;
  seen.ranges.resize(format.fields.size(), {kLargestNumber, -kLargestNumber});
  return Scan(format, text, seen) ? seen.ranges : std::vector<Range>();
}

int64_t RoundedDown(const Field& field, Real number) {
  if (field.decimals > 0) number = number * field.unit() + kRoundingError;
  const int64_t towards_zero = WithinLimits(number);
  return towards_zero > number && towards_zero > -kLargestNumber ? towards_zero - 1 : towards_zero;
}

int64_t RoundedUp(const Field& field, Real number) { return -RoundedDown(field, -number); }

Ranges::Ranges(const Format& format, RuleStates& states, bool shares_sums)
    : format_(format),
      states_(states),
      values_(states.values),
      shares_sums_(shares_sums),
      sums_(format.fields.size()) {
  for (int field = 0; field < std::ssize(format.fields); ++field) {
    for (const RuleState* state : states.Of(field)) {
      if (state->rule.kind != Rule::kSum) continue;
      for (const int added : state->summand().Fields()) {
        if (format.fields[added].repeat == format.fields[field].repeat &&
            !IsOneOf(state, sums_[added]))
          sums_[added].push_back(state);
      }
    }
  }
}

// A rule wins over a bound, which may only be what was seen so far.
Range Ranges::Of(int field) {
  const Field& facts = format_.fields[field];
  if (facts.kind == Field::kLetter) return {0, static_cast<int64_t>(facts.alphabet.size()) - 1};
  Range range = {facts.counts ? 0 : -kLargestNumber, kLargestNumber};
  for (const RuleState* state : states_.Of(field)) {
    const Rule& rule = state->rule;
    if (rule.kind == Rule::kAtMost)
      range.most = std::min(range.most, values_.latest[rule.other] + rule.offset);
    if (rule.kind == Rule::kAtLeast)
      range.least = std::max(range.least, values_.latest[rule.other] + rule.offset);
  }
  range.least = std::min(range.least, kLargestNumber);
  range.most = std::max(range.least, range.most);
  Intersect(range, facts.least, facts.most);
  for (const RuleState* state : states_.Of(field)) {
    if (state->rule.kind == Rule::kCondition) KeepCondition(state->rule.formula, field, range);
  }
  for (const RuleState* state : sums_[field]) KeepSum(*state, field, range);
  return range;
}

void Ranges::Keep(int field, const std::function<bool()>& holds, Range& range) {
  const auto holds_for = [&](int64_t number) {
    values_.latest[field] = number;
    return holds();
  };
  const bool at_least = holds_for(range.least);
  if (at_least == holds_for(range.most)) return;
  const int64_t last =
      LastThatHolds(range, [&](int64_t number) { return holds_for(number) == at_least; });
  range = at_least ? Range{range.least, last} : Range{last + 1, range.most};
}

void Ranges::KeepCondition(const Formula& condition, int field, Range& range) {
  if (!condition.is_comparison() || condition.op == Formula::kDiffers) return;
  const Field& facts = format_.fields[field];
  const bool strict = condition.op == Formula::kLess;
  const bool equal = condition.op == Formula::kEqual;
  if (const int side = SideOf(field, condition); side != kNone) {
    const Real bound = Evaluate(condition.parts[1 - side], values_);
    if (std::isnan(bound)) return;
    const int64_t below = RoundedDown(facts, bound);
    const int64_t above = RoundedUp(facts, bound);
    if (side == 0 || equal) Intersect(range, range.least, strict ? above - 1 : below);
    if (side == 1 || equal) Intersect(range, strict ? below + 1 : above, range.most);
    return;
  }
  const auto excess = [&] {
    return Evaluate(condition.parts[0], values_) - Evaluate(condition.parts[1], values_);
  };
  Keep(field, [&] { return strict ? excess() < 0 : excess() <= 0; }, range);
  if (equal) Keep(field, [&] { return excess() >= 0; }, range);
}

// Each item leaves enough of the sum for those after it.
void Ranges::KeepSum(const RuleState& state, int field, Range& range) {
  const Formula& condition = state.rule.formula;
  if (!condition.is_comparison() || condition.op == Formula::kDiffers) return;
  const bool from_above = condition.parts[0].is_sum();
  if (!from_above && !condition.parts[1].is_sum()) return;
  Real later = 0;
  for (int repeat = format_.fields[field].repeat; repeat != kNone;
       repeat = repeat == state.rule.other ? kNone : format_.fields[repeat].repeat)
    later += static_cast<Real>(values_.latest[repeat] - values_.index[repeat]);
  const Formula& summand = state.summand();
  const Interval each = format_.IntervalOf(summand);
  Real left = Evaluate(condition.parts[from_above ? 1 : 0], values_) - state.sum();
  if (std::isnan(left)) return;
  if (condition.op == Formula::kLess)
    left += static_cast<Real>(from_above ? -1 : 1) / format_.fields[field].unit();
  const bool equal = condition.op == Formula::kEqual;
  Interval room;
  if (from_above || equal) room.high = left - later * each.low;
  if (!from_above || equal) room.low = left - later * each.high;
  if (shares_sums_ && each.low >= 0)
    room.high = std::min(room.high, std::max({each.low, room.low, 2 * left / (later + 1)}));
  if (summand.op == Formula::kField) {
    const Field& facts = format_.fields[field];
    return Intersect(range, RoundedUp(facts, room.low), RoundedDown(facts, room.high));
  }
  if (field != state.rule.field)
    values_.latest[state.rule.field] = format_.fields[state.rule.field].least;
  Keep(field, [&] { return Evaluate(summand, values_) <= room.high; }, range);
  if (field == state.rule.field)
    Keep(field, [&] { return Evaluate(summand, values_) >= room.low; }, range);
}

}  // namespace crosscheck::inputs
