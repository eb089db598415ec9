#include "inputs/constraints.h"

#include "base/strings.h"
#include "inputs/describe.h"

namespace crosscheck::inputs {
namespace {

constexpr int64_t kStepsInOne = 1000;

int64_t& EndOf(Field& field, End end) { return end == End::kMost ? field.most : field.least; }

// If v is at most n, its own bound moves with n's.
void MoveBoundsThatFollow(const Format& before, Format& after) {
  for (const Part* part : before.RangedParts()) {
    for (const End end : {End::kLeast, End::kMost}) {
      const auto old_bound = TightestRule(before, part->field, end, true);
      const auto new_bound = TightestRule(after, part->field, end, true);
      int64_t& number = EndOf(after.fields[part->field], end);
      if (old_bound && new_bound && old_bound->number == number) number = new_bound->number;
    }
  }
}

bool Move(Rule& rule, const Field& field, int64_t steps) {
  if (rule.kind <= Rule::kAtLeast) {
    rule.offset += (rule.kind == Rule::kAtMost ? steps : -steps) * StepOf(field);
    return true;
  }
  Formula& order = rule.formula;
  if (rule.kind < Rule::kCondition || (order.op != Formula::kLess && order.op != Formula::kAtMost))
    return false;
  const Real step = static_cast<Real>(StepOf(field)) / field.unit();
  order.parts[1] = Formula::Of(Formula::kAdd, {order.parts[1], Formula::Of(steps * step)});
  return true;
}

}  // namespace

std::vector<Constraint> ConstraintsOf(const Format& format) {
  std::vector<Constraint> all;
  for (const Part* part : format.RangedParts()) {
    const Field& field = format.fields[part->field];
    if (field.width > 0) continue;
    if (!field.guessed_least) all.push_back({part->field, End::kLeast, field.least});
    if (!field.guessed_most) all.push_back({part->field, End::kMost, field.most});
  }
  for (const Part* part : format.Parts()) {
    const Field& field = format.fields[part->field];
    if (field.kind == Field::kLetter && !field.guessed_most && !field.alphabet.empty())
      all.push_back({part->field});
  }
  for (const Rule& rule : format.rules) {
    if (!rule.guessed) all.push_back({.field = rule.field, .rule = rule});
  }
  return all;
}

bool FollowsFromARule(const Format& format, const Constraint& constraint) {
  if (constraint.rule) return false;
  for (const Rule& rule : format.rules) {
    if (rule.kind != Rule::kKnownWord || rule.guessed) continue;
    const Part& word = format.PartOf(rule.field);
    if (constraint.field == word.length() || constraint.field == word.letter()) return true;
  }
  if (format.fields[constraint.field].kind == Field::kLetter) return false;
  const auto bound = TightestRule(format, constraint.field, constraint.end, false);
  return bound && (constraint.end == End::kMost ? bound->number <= constraint.number
                                                : bound->number >= constraint.number);
}

std::string ConstraintText(const Format& format, const Constraint& constraint) {
  const Format named = WithNames(format);
  if (constraint.rule) return RuleText(named, *constraint.rule);
  const Field& field = named.fields[constraint.field];
  if (field.kind == Field::kLetter) return Cat(field.name, " ", AlphabetText(field.alphabet));
  return Cat(field.name,
             constraint.end == End::kMost ? " <= " : " >= ", NumberText(field, constraint.number));
}

int64_t StepOf(const Field& field) { return std::max<int64_t>(1, field.unit() / kStepsInOne); }

std::optional<Format> WithMoved(Format format, const Constraint& constraint, int64_t steps) {
  const Format before = format;
  Field& field = format.fields[constraint.field];
  if (field.kind == Field::kLetter || field.kind == Field::kString) return std::nullopt;
  if (!constraint.rule) {
    EndOf(field, constraint.end) += (constraint.end == End::kMost ? steps : -steps) * StepOf(field);
  } else if (!Move(*std::ranges::find(format.rules, *constraint.rule), field, steps)) {
    return std::nullopt;
  }
  if (steps > 0) MoveBoundsThatFollow(before, format);
  return format;
}

Format WithoutRule(Format format, const Rule& rule) {
  std::erase(format.rules, rule);
  return format;
}

}  // namespace crosscheck::inputs
