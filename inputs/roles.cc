#include "inputs/roles.h"

#include <algorithm>
#include <cmath>

#include "base/lists.h"
#include "inputs/bounds.h"

namespace crosscheck::inputs {
namespace {

// A smaller bound is that of a board's side or an alphabet, and a smaller sum may leave no input.
constexpr int64_t kLeastScaledBound = 4;
constexpr Real kLeastScaledSum = 100;

bool HasIndex(const Formula& formula) {
  return !formula.Find([](const Formula& part) { return part.op == Formula::kIndex; }).empty();
}

void FindSizes(const Format& format, std::vector<Role>& roles) {
  for (const Part* part : format.RangedParts()) {
    if (format.fields[part->field].counts) roles[part->field].kind = Role::kSize;
    const int above = CountAbove(format, part->field);
    if (above != kNone && format.fields[part->field].repeat != kNone)
      roles[above].kind = Role::kSize;
  }
  for (const Part* part : format.RangedParts()) {
    const int repeat = format.fields[part->field].repeat;
    if (!roles[part->field].is_size() || repeat == kNone) continue;
    const Part& block = format.PartOf(repeat);
    if (block.parts[0].kind == Part::kGroup && (block.parts[0].parts.size() > 1))
      roles[block.tie.field != kNone ? block.tie.field : repeat].kind = Role::kCases;
  }
}

void FindEdges(const Format& format, const Part& line, std::vector<Role>& roles) {
  for (size_t i = 0; i < line.parts.size(); ++i) {
    FindEdges(format, line.parts[i], roles);
    if (i == 0 || line.parts[i - 1].kind != Part::kValue || line.parts[i].kind != Part::kValue)
      continue;
    const int from = line.parts[i - 1].field;
    const int to = line.parts[i].field;
    const int vertices = CountAbove(format, to);
    if (roles[from].kind != Role::kItem || roles[from].first != kNone ||
        roles[to].kind != Role::kItem || vertices == kNone ||
        !IsOneOf(CountAbove(format, from), std::array{vertices, kNone}))
      continue;
    const bool is_ordered = std::ranges::any_of(format.rules, [&](const Rule& rule) {
      return rule.kind == Rule::kAtLeast && rule.field == to && rule.other == from;
    });
    if (CountAbove(format, from) == kNone && !is_ordered) continue;
    roles[from] = {
        .kind = Role::kEdge, .is_ordered = is_ordered, .second = to, .vertices = vertices};
    roles[to].first = from;
  }
}

}  // namespace

std::vector<Role> RolesOf(const Format& format) {
  std::vector<Role> roles(format.fields.size());
  FindSizes(format, roles);
  for (const Part* part : format.Parts()) {
    const Field& field = format.fields[part->field];
    Role& role = roles[part->field];
    if (field.kind == Field::kLetter || field.kind == Field::kVariant) role.kind = Role::kLetter;
    if (field.kind != Field::kNumber || role.is_size()) continue;
    const int count = field.repeat == kNone ? kNone : format.PartOf(field.repeat).tie.field;
    const bool is_single =
        field.repeat == kNone || roles[count != kNone ? count : field.repeat].kind == Role::kCases;
    role.kind = is_single ? Role::kSingle : Role::kItem;
  }
  FindEdges(format, format.root, roles);
  for (const Rule& rule : format.rules) {
    Role& role = roles[rule.field];
    role.is_distinct |= rule.kind == Rule::kDistinct;
    const bool joins = rule.kind == Rule::kConnected || rule.kind == Rule::kForest;
    if (joins && role.first != kNone) roles[role.first].is_connected = true;
    if (role.kind != Role::kItem || role.first != kNone) continue;
    if (joins && rule.other == kNone) role = {.kind = Role::kParent, .is_connected = true};
    if (rule.kind == Rule::kCondition && HasIndex(rule.formula) &&
        SideOf(rule.field, rule.formula) == 0)
      role = {.kind = Role::kParent};
  }
  return roles;
}

std::vector<int> ScaledFields(const Format& format) {
  const std::vector<Role> roles = RolesOf(format);
  const bool has_sizes = std::ranges::any_of(roles, &Role::is_size);
  std::vector<int> fields;
  for (const Part* part : format.RangedParts()) {
    if (!has_sizes || roles[part->field].is_size()) fields.push_back(part->field);
  }
  return fields;
}

Format Scaled(Format format, double share) {
  if (share >= 1) return format;
  const std::vector<int> scaled = ScaledFields(format);
  for (const int field : scaled) {
    Field& facts = format.fields[field];
    const auto most = static_cast<int64_t>(std::ceil(static_cast<Real>(facts.most) * share));
    facts.most = std::max({most, facts.least, std::min(facts.most, kLeastScaledBound)});
  }
  for (Rule& rule : format.rules) {
    if (rule.kind < Rule::kCondition || rule.formula.op != Formula::kAtMost ||
        !rule.formula.parts[1].is_number() ||
        !std::ranges::all_of(
            rule.formula.Fields(), [&](int field) { return IsOneOf(field, scaled); }))
      continue;
    Real& bound = rule.formula.parts[1].number;
    bound = std::max(std::ceil(bound * share), std::min(bound, kLeastScaledSum));
  }
  return format;
}

}  // namespace crosscheck::inputs
