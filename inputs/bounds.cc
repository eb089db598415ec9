#include "inputs/bounds.h"

#include "base/lists.h"
#include "inputs/ranges.h"

namespace crosscheck::inputs {
namespace {

// A bound may rest on a later value's, and that on a third one's.
constexpr int kRoundsOfDeriving = 4;

// Nothing for a rule that is no order between two formulas.
std::optional<Formula> OrderOf(const Format& format, const Rule& rule) {
  if (rule.guessed) return std::nullopt;
  if (rule.kind >= Rule::kCondition)
    return rule.formula.is_comparison() && rule.formula.op != Formula::kDiffers
               ? std::optional(rule.formula)
               : std::nullopt;
  if (rule.kind > Rule::kAtLeast) return std::nullopt;
  const End end = rule.kind == Rule::kAtMost ? End::kMost : End::kLeast;
  const Bound bound = *BoundOf(format, rule, end);
  std::vector<Formula> sides = {format.FormulaOf(rule.field), bound.formula};
  if (end == End::kLeast) std::swap(sides[0], sides[1]);
  return Formula::Of(bound.strict ? Formula::kLess : Formula::kAtMost, std::move(sides));
}

// Whether some stated values of the other fields meet the order, when this one is `number`.
bool MayHold(const Format& format, const Formula& order, int field, int64_t number) {
  const std::function<Interval(const Formula&)> of_leaf = [&](const Formula& leaf) -> Interval {
    if (leaf.op == Formula::kField && leaf.field == field)
      return {number / leaf.number, number / leaf.number};
    if (!leaf.is_sum()) return format.IntervalOf(leaf, false);
    // A sum is at least each of its items, if none is negative.
    if (format.IntervalOf(leaf.parts[0], false).low < 0) return {};
    return {.low = IntervalOf(leaf.parts[0], of_leaf).low};
  };
  const Interval left = IntervalOf(order.parts[0], of_leaf);
  const Interval right = IntervalOf(order.parts[1], of_leaf);
  if (order.op == Formula::kLess) return left.low < right.high;
  return left.low <= right.high && (order.op != Formula::kEqual || right.low <= left.high);
}

// From rules that belong to later fields, as n*m <= 100 does for n.
std::optional<int64_t> BoundFromOthers(const Format& format, int field, End end) {
  const Field& facts = format.fields[field];
  const int sign = end == End::kMost ? 1 : -1;
  const bool other_end_is_open = end == End::kMost ? facts.guessed_least : facts.guessed_most;
  const int64_t start =
      other_end_is_open ? -kLargestNumber : sign * (end == End::kMost ? facts.least : facts.most);
  std::optional<int64_t> tightest;
  for (const Rule& rule : format.rules) {
    const std::optional<Formula> order = OrderOf(format, rule);
    if (!order || !IsOneOf(field, order->Fields())) continue;
    const auto holds = [&](int64_t number) {
      return MayHold(format, *order, field, sign * number);
    };
    const int64_t from = other_end_is_open && holds(0) ? 0 : start;
    if (holds(kLargestNumber) || !holds(from)) continue;
    const int64_t last = LastThatHolds({from, kLargestNumber}, holds);
    tightest = std::min(last, tightest.value_or(last));
  }
  return tightest ? std::optional(sign * *tightest) : std::nullopt;
}

}  // namespace

std::optional<Bound> BoundOf(const Format& format, const Rule& rule, End end) {
  if (rule.kind == Rule::kCondition) {
    const int side = SideOf(rule.field, rule.formula);
    if (side == kNone || rule.formula.op == Formula::kDiffers ||
        format.fields[rule.field].kind == Field::kString ||
        format.fields[rule.field].kind == Field::kLetter ||
        (rule.formula.op != Formula::kEqual && (side == 0) != (end == End::kMost)))
      return std::nullopt;
    return Bound{rule.formula.parts[1 - side], rule.formula.op == Formula::kLess};
  }
  if (rule.kind != (end == End::kMost ? Rule::kAtMost : Rule::kAtLeast)) return std::nullopt;
  const Formula other = format.FormulaOf(rule.other);
  if (rule.offset == 0 || format.fields[rule.field].decimals > 0)
    return Bound{other, rule.offset != 0};
  return Bound{Formula::Of(rule.offset > 0 ? Formula::kAdd : Formula::kSubtract,
                           {other, Formula::Of(static_cast<Real>(std::abs(rule.offset)))})};
}

std::optional<RuleBound> TightestRule(const Format& format, int field, End end, bool with_guesses) {
  const Field& facts = format.fields[field];
  std::optional<RuleBound> tightest;
  for (const Rule& rule : format.rules) {
    const std::optional<Bound> bound =
        rule.field == field && !rule.guessed ? BoundOf(format, rule, end) : std::nullopt;
    // The first item has none before it, and so no such bound.
    if (!bound ||
        !bound->formula.Find([](const Formula& part) { return part.op == Formula::kPrevious; })
             .empty())
      continue;
    const Interval values = format.IntervalOf(bound->formula, with_guesses);
    const Real extreme = end == End::kMost ? values.high : values.low;
    if (std::abs(extreme) * facts.unit() > kLargestNumber) continue;
    const int64_t number =
        end == End::kMost
            ? (bound->strict ? RoundedUp(facts, extreme) - 1 : RoundedDown(facts, extreme))
            : (bound->strict ? RoundedDown(facts, extreme) + 1 : RoundedUp(facts, extreme));
    if (!tightest || (end == End::kMost ? number < tightest->number : number > tightest->number))
      tightest = {&rule, number};
  }
  return tightest;
}

int CountAbove(const Format& format, int field) {
  for (const Rule& rule : format.rules) {
    if (rule.field != field || rule.kind != Rule::kAtMost || rule.offset < -2) continue;
    return format.fields[rule.other].repeat != format.fields[field].repeat
               ? rule.other
               : CountAbove(format, rule.other);
  }
  return kNone;
}

void DeriveBounds(Format& format) {
  for (int round = 0; round < kRoundsOfDeriving; ++round) {
    for (const Part* part : format.RangedParts()) {
      Field& field = format.fields[part->field];
      for (const End end : {End::kLeast, End::kMost}) {
        bool& guessed = end == End::kMost ? field.guessed_most : field.guessed_least;
        int64_t& number = end == End::kMost ? field.most : field.least;
        if (!guessed) continue;
        const std::optional<RuleBound> own = TightestRule(format, part->field, end, false);
        const std::optional<int64_t> stated =
            own ? own->number : BoundFromOthers(format, part->field, end);
        const std::optional<RuleBound> guess = TightestRule(format, part->field, end, true);
        number = stated.value_or(guess ? guess->number : number);
        guessed = !stated;
      }
    }
  }
}

}  // namespace crosscheck::inputs
