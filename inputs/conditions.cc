#include "inputs/conditions.h"

#include <cmath>

#include "inputs/describe.h"
#include "inputs/ranges.h"

namespace crosscheck::inputs {
namespace {

constexpr Real kLargestBound = 2e19L;
constexpr Real kLargestOffset = 1e9L;

ptrdiff_t PlaceOf(const Format& format, int field) {
  const std::vector<const Part*> parts = format.Parts();
  return std::ranges::find(parts, field, &Part::field) - parts.begin();
}

int LastOf(const Format& format, const std::vector<int>& fields) {
  return std::ranges::max(fields, {}, [&](int field) { return PlaceOf(format, field); });
}

std::string NameOf(const Format& format, int field) { return WithNames(format).fields[field].name; }

bool IsNumber(const Field& field) {
  return field.kind == Field::kNumber || field.kind == Field::kLength;
}

// Fills in units, and has a tied length stand for what it is tied to.
void Prepare(const Format& format, Formula& formula, bool in_sum = false) {
  for (Formula& part : formula.parts) Prepare(format, part, in_sum || formula.is_sum());
  if (formula.field == kNone) return;
  const Field& field = format.fields[formula.field];
  formula.number = static_cast<Real>(field.unit());
  const Tie& tie = format.PartOf(formula.field).tie;
  if (formula.op == Formula::kField && tie.is_set() &&
      (!in_sum || (tie.field != kNone && format.fields[tie.field].repeat == field.repeat)))
    formula = tie.AsFormula();
}

// Says where each leaf gets its value from, when `field` has just been read.
absl::Status Locate(const Format& format, Formula& formula, int field, int before_sum) {
  for (Formula& part : formula.parts) {
    if (part.field != kNone && !IsNumber(format.fields[part.field]) &&
        formula.op != Formula::kEqual && formula.op != Formula::kDiffers)
      return BadInput(NameOf(format, part.field), " is no number");
    RETURN_IF_ERROR(Locate(format, part, field, formula.is_sum() ? kNone : before_sum));
  }
  const int repeat = format.fields[field].repeat;
  if (formula.op == Formula::kIndex) formula.repeat = repeat;
  if (formula.op == Formula::kIndex && repeat == kNone)
    return BadInput(NameOf(format, field), " is not repeated, so it has no index");
  if (formula.field == kNone) return absl::OkStatus();
  const int other = format.fields[formula.field].repeat;
  if (formula.op == Formula::kPrevious)
    return other == repeat && repeat != kNone
               ? absl::OkStatus()
               : BadInput(NameOf(format, formula.field), " is not repeated along with ",
                          NameOf(format, field));
  if (before_sum != kNone && !IsKnownAt(format, formula.field, before_sum))
    return BadInput(NameOf(format, formula.field), " must stand before what is summed");
  if (formula.field == field || IsKnownAt(format, formula.field, field)) return absl::OkStatus();
  const bool runs_alongside = repeat != kNone && other != kNone &&
                              format.fields[other].repeat == format.fields[repeat].repeat &&
                              format.PartOf(other).tie.is_set() &&
                              format.PartOf(other).tie == format.PartOf(repeat).tie;
  if (!runs_alongside)
    return BadInput(NameOf(format, formula.field), " has no one value where ",
                    NameOf(format, field), " stands");
  formula.op = Formula::kSameIndex;
  formula.repeat = repeat;
  return absl::OkStatus();
}

absl::Status SetBounds(Field& field, const Formula& order, int side, bool guessed) {
  const Real bound = order.parts[1 - side].number;
  if (std::abs(bound) > kLargestBound)
    return BadInput("a number goes up to 4*10^18, and a longer one is a string of digits");
  if (field.decimals == 0 && bound != std::floor(bound))
    return BadInput(RealText(bound), " is no whole number, so say how many decimals there are");
  const bool strict = order.op == Formula::kLess;
  guessed |= std::abs(bound) * field.unit() > kLargestNumber;
  if (side == 0 || order.op == Formula::kEqual) {
    const int64_t most = strict ? RoundedUp(field, bound) - 1 : RoundedDown(field, bound);
    if (field.guessed_most || (!guessed && most < field.most)) field.most = most;
    field.guessed_most &= guessed;
  }
  if (side == 1 || order.op == Formula::kEqual) {
    const int64_t least = strict ? RoundedDown(field, bound) + 1 : RoundedUp(field, bound);
    if (field.guessed_least || (!guessed && least > field.least)) field.least = least;
    field.guessed_least &= guessed;
  }
  return absl::OkStatus();
}

// For a field against an earlier one, plus or minus a number. The search knows these rules best.
bool AddOrder(Format& format, int field, const Formula& order, int side, bool guessed) {
  const Formula* other = &order.parts[1 - side];
  int64_t offset = 0;
  if ((other->op == Formula::kAdd || other->op == Formula::kSubtract) &&
      other->parts[1].is_number() && format.fields[field].decimals == 0) {
    const Real step = other->parts[1].number * (other->op == Formula::kAdd ? 1 : -1);
    if (std::abs(step) > kLargestOffset || step != std::floor(step)) return false;
    offset = static_cast<int64_t>(step);
    other = other->parts.data();
  }
  if (other->op != Formula::kField || !IsNumber(format.fields[other->field]) ||
      format.fields[other->field].decimals != format.fields[field].decimals ||
      (order.op == Formula::kDiffers && offset != 0))
    return false;
  const auto add = [&](Rule::Kind kind, int64_t step) {
    AddRule(format, {kind, field, other->field, offset + step, kNone, {}, guessed});
  };
  const int64_t strict = order.op == Formula::kLess ? 1 : 0;
  if (order.op == Formula::kDiffers) {
    add(Rule::kDiffers, 0);
    return true;
  }
  if (side == 1 || order.op == Formula::kEqual) add(Rule::kAtLeast, strict);
  if (side == 0 || order.op == Formula::kEqual) add(Rule::kAtMost, -strict);
  return true;
}

absl::Status AddSum(Format& format, Formula condition, bool guessed) {
  const std::vector<const Formula*> sums = condition.Find(&Formula::is_sum);
  if (sums.size() > 1) return BadInput("a condition may have only one sum");
  if (sums[0]->Fields().empty()) return BadInput("the sum has no value of the input");
  const int field = LastOf(format, sums[0]->Fields());
  const int repeat = format.fields[field].repeat;
  if (repeat == kNone) return BadInput(NameOf(format, field), " is not repeated, so it has no sum");
  const int scope = sums[0]->op == Formula::kSum ? repeat : kNone;
  int outermost = repeat;
  while (scope == kNone && format.fields[outermost].repeat != kNone)
    outermost = format.fields[outermost].repeat;
  RETURN_IF_ERROR(Locate(format, condition, field, outermost));
  AddRule(format, {Rule::kSum, field, scope, 0, kNone, std::move(condition), guessed});
  return absl::OkStatus();
}

absl::Status AddCondition(Format& format, Formula condition, bool guessed) {
  if (condition.op == Formula::kAnd) {
    RETURN_IF_ERROR(AddCondition(format, condition.parts[0], guessed));
    return AddCondition(format, condition.parts[1], guessed);
  }
  if (condition.is_number())
    return condition.number != 0 ? absl::OkStatus() : BadInput("this is never true");
  if (condition.op < Formula::kLess && condition.op != Formula::kPrime &&
      condition.op != Formula::kNot)
    return BadInput("a range or a condition is wanted here, such as 1..n or a <= b");
  if (!condition.Find(&Formula::is_sum).empty())
    return AddSum(format, std::move(condition), guessed);
  if (condition.Fields().empty()) return BadInput("the condition has no value of the input");
  const int field = LastOf(format, condition.Fields());
  RETURN_IF_ERROR(Locate(format, condition, field, kNone));
  const int side = IsNumber(format.fields[field]) ? SideOf(field, condition) : kNone;
  if (side != kNone && condition.parts[1 - side].is_number() && condition.op != Formula::kDiffers)
    return SetBounds(format.fields[field], condition, side, guessed);
  if (side == kNone || !AddOrder(format, field, condition, side, guessed))
    AddRule(format, {Rule::kCondition, field, kNone, 0, kNone, std::move(condition), guessed});
  return absl::OkStatus();
}

// For a name whose neighbour in the chain is read after it. `step` is the direction, 1 or -1.
absl::Status AddImplied(Format& format, const Chain& chain, const Formula& name, int place,
                        int step) {
  int strict = 0;
  std::optional<bool> reversed;
  const Field& facts = format.fields[name.field];
  bool rests_on_items = false;
  for (int next = place + step; next >= 0 && next < std::ssize(chain.terms); next += step) {
    const Chain::Link link = chain.links[std::min(next, next - step)];
    if (link.op > Formula::kAtMost || reversed.value_or(link.reversed) != link.reversed) break;
    reversed = link.reversed;
    strict += link.op == Formula::kLess ? 1 : 0;
    Formula bound = chain.terms[next].front();
    const bool is_whole = facts.decimals == 0 && bound.number <= 1;
    if (!bound.Find(&Formula::is_sum).empty()) break;
    if (!std::ranges::all_of(bound.Fields(),
                             [&](int field) { return IsKnownAt(format, field, name.field); })) {
      // Only whole numbers are at least 1 apart.
      if (bound.op != Formula::kField || !is_whole) strict = std::min(strict, 1);
      rests_on_items |=
          bound.op == Formula::kField && format.fields[bound.field].repeat != facts.repeat;
      continue;
    }
    if (next == place + step) break;
    const bool is_upper = (step == 1) != link.reversed;
    // With 1 <= u < v <= n, n may still be 1 where there is no edge.
    if (rests_on_items && !(is_upper ? facts.guessed_most : facts.guessed_least)) break;
    if (strict > 1 && facts.decimals == 0)
      bound = Formula::Of(is_upper ? Formula::kSubtract : Formula::kAdd,
                          {bound, Formula::Of(strict - 1)});
    return AddCondition(format,
                        Formula::Of(strict > 0 ? Formula::kLess : Formula::kAtMost,
                                    is_upper ? std::vector{name, bound} : std::vector{bound, name}),
                        chain.guessed);
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status AddChain(Format& format, const Chain& given) {
  Chain chain = given;
  for (std::vector<Formula>& formulas : chain.terms) {
    for (Formula& formula : formulas) Prepare(format, formula);
  }
  if (chain.links.empty()) return AddCondition(format, chain.terms[0][0], chain.guessed);
  for (size_t i = 0; i < chain.links.size(); ++i) {
    for (const Formula& left : chain.terms[i]) {
      for (const Formula& right : chain.terms[i + 1]) {
        const auto [op, reversed] = chain.links[i];
        RETURN_IF_ERROR(AddCondition(
            format, Formula::Of(op, reversed ? std::vector{right, left} : std::vector{left, right}),
            chain.guessed));
      }
    }
  }
  for (int place = 0; place < std::ssize(chain.terms); ++place) {
    for (const Formula& name : chain.terms[place]) {
      if (name.op != Formula::kField) continue;
      RETURN_IF_ERROR(AddImplied(format, chain, name, place, 1));
      RETURN_IF_ERROR(AddImplied(format, chain, name, place, -1));
    }
  }
  return absl::OkStatus();
}

absl::Status SetLength(Format& format, int repeat, const Formula& given) {
  Formula length = given;
  Prepare(format, length);
  if (!length
           .Find([](const Formula& part) {
             return part.op > Formula::kField && part.op <= Formula::kTotal;
           })
           .empty() ||
      (length.is_number() && (length.number < 0 || length.number != std::floor(length.number))))
    return BadInput("a length must be a whole number, or a formula of earlier ones");
  for (const int field : length.Fields()) {
    if (!IsKnownAt(format, field, repeat) || !IsNumber(format.fields[field]) ||
        format.fields[field].decimals > 0)
      return BadInput(NameOf(format, field), " is not one whole number that stands before this");
  }
  format.PartOf(repeat).tie = Tie::To(length);
  format.Link();
  return absl::OkStatus();
}

void AddRule(Format& format, Rule rule) {
  const bool guessed = std::exchange(rule.guessed, false);
  if (IsOneOf(rule, format.rules)) return;
  rule.guessed = true;
  std::erase(format.rules, rule);
  rule.guessed = guessed;
  format.rules.push_back(std::move(rule));
}

bool IsKnownAt(const Format& format, int earlier, int later) {
  int repeat = format.fields[later].repeat;
  while (repeat != kNone && repeat != format.fields[earlier].repeat)
    repeat = format.fields[repeat].repeat;
  return repeat == format.fields[earlier].repeat &&
         PlaceOf(format, earlier) < PlaceOf(format, later);
}

bool IsRead(const Format& format, int field) {
  return format.fields[field].counts || std::ranges::any_of(format.rules, [&](const Rule& rule) {
           return rule.field == field || rule.other == field || rule.third == field ||
                  !rule.formula.Find([&](const Formula& part) { return part.field == field; })
                       .empty();
         });
}

}  // namespace crosscheck::inputs
