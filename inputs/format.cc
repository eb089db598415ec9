#include "inputs/format.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/strings.h"

namespace crosscheck::inputs {
namespace {

void CollectSites(const Part& part, Node& node, std::vector<Node*>& latest,
                  std::vector<Site>& sites) {
  if (part.field != kNone) {
    latest[part.field] = &node;
    sites.push_back({&node, &part, part.tie.field != kNone ? latest[part.tie.field] : &node});
  }
  for (size_t i = 0; i < node.items.size(); ++i)
    CollectSites(part.PartOf(node, i), node.items[i], latest, sites);
}

void CollectParts(const Part& part, std::vector<const Part*>& parts) {
  if (part.field != kNone) parts.push_back(&part);
  for (const Part& inner : part.parts) CollectParts(inner, parts);
}

void LinkPart(const Part& part, int repeat, std::vector<Field>& fields) {
  if (part.field != kNone) fields[part.field].repeat = repeat;
  if (part.kind == Part::kRepeat) {
    for (const int count :
         part.tie.is_set() ? part.tie.AsFormula().Fields() : std::vector{part.field})
      fields[count].counts = true;
  }
  for (const Part& inner : part.parts) {
    if (inner.kind == Part::kToken && inner.field != kNone)
      fields[inner.length()].needs_items =
          part.kind == Part::kRepeat || &inner != &part.parts.back();
    LinkPart(inner, part.kind == Part::kRepeat ? part.field : repeat, fields);
  }
}

bool Reads(const Formula& formula, int field) {
  return (formula.op == Formula::kField && formula.field == field) ||
         std::ranges::any_of(formula.parts,
                             [&](const Formula& part) { return Reads(part, field); });
}

std::optional<int> SmallWhole(const Formula& formula) {
  const bool fits = formula.is_number() && formula.number >= 1 && formula.number <= 1000 &&
                    formula.number == std::floor(formula.number);
  return fits ? std::optional(static_cast<int>(formula.number)) : std::nullopt;
}

}  // namespace

int64_t Field::unit() const {
  int64_t unit = 1;
  for (int i = 0; i < decimals; ++i) unit *= 10;
  return unit;
}

Tie Tie::To(const Formula& length) {
  Tie tie;
  const Formula* rest = &length;
  if ((rest->op == Formula::kAdd || rest->op == Formula::kSubtract) && SmallWhole(rest->parts[1])) {
    tie.offset = *SmallWhole(rest->parts[1]) * (rest->op == Formula::kAdd ? 1 : -1);
    rest = rest->parts.data();
  }
  if (rest->op == Formula::kMultiply && SmallWhole(rest->parts[0])) {
    tie.factor = *SmallWhole(rest->parts[0]);
    rest = &rest->parts[1];
  }
  if (rest->op != Formula::kField) return {.formula = length};
  tie.field = rest->field;
  return tie;
}

Formula Tie::AsFormula() const {
  if (formula) return *formula;
  Formula length = {Formula::kField, 1, field};
  if (factor != 1) length = Formula::Of(Formula::kMultiply, {Formula::Of(factor), length});
  if (offset == 0) return length;
  return Formula::Of(offset > 0 ? Formula::kAdd : Formula::kSubtract,
                     {length, Formula::Of(std::abs(offset))});
}

int64_t Tie::LengthFor(int64_t number) const {
  return std::max<int64_t>(0, std::min(number, kLargestNumber / factor) * factor + offset);
}

int64_t Tie::LengthFor(const Values& values) const {
  if (!formula) return values.latest[field] < 0 ? -1 : LengthFor(values.latest[field]);
  const Real length = Evaluate(*formula, values);
  return length >= 0 ? static_cast<int64_t>(std::min<Real>(length, kLargestNumber)) : -1;
}

int SideOf(int field, const Formula& comparison) {
  for (const int side : {0, 1}) {
    if (comparison.is_comparison() && comparison.parts[side].op == Formula::kField &&
        comparison.parts[side].field == field && !Reads(comparison.parts[1 - side], field))
      return side;
  }
  return kNone;
}

const Part& Part::PartOf(const Node& node, size_t item) const {
  return parts[kind == kRepeat ? 0 : kind == kChoice ? static_cast<size_t>(node.number) : item];
}

int Format::Add(Field::Kind kind) {
  fields.push_back({kind});
  return static_cast<int>(fields.size()) - 1;
}

void Format::MakeString(Part& value) {
  fields[value.field] = {.kind = Field::kString, .name = fields[value.field].name};
  const Part letter = {Part::kValue, Add(Field::kLetter)};
  value = {Part::kToken, value.field, {{Part::kRepeat, Add(Field::kLength), {letter}}}};
}

void Format::Link() {
  for (Field& field : fields) field.counts = false;
  LinkPart(root, kNone, fields);
}

Part& Format::OpenBlock(size_t depth) {
  Part* block = &root;
  for (; depth > 0; --depth) block = block->parts.back().parts.data();
  return *block;
}

void Format::ForgetKinds() {
  for (Field& field : fields) {
    if (field.kind == Field::kNumber) field.kind = Field::kAnyToken;
  }
}

std::vector<const Part*> Format::Parts() const {
  std::vector<const Part*> parts;
  CollectParts(root, parts);
  return parts;
}

std::vector<const Part*> Format::RangedParts() const {
  std::vector<const Part*> parts = Parts();
  std::erase_if(parts, [&](const Part* part) {
    const Field::Kind kind = fields[part->field].kind;
    return (kind != Field::kNumber && kind != Field::kLength) || part->tie.is_set();
  });
  return parts;
}

const Part& Format::PartOf(int field) const {
  const std::vector<const Part*> parts = Parts();
  return **std::ranges::find(parts, field, &Part::field);
}

Part& Format::PartOf(int field) { return const_cast<Part&>(std::as_const(*this).PartOf(field)); }

Interval Format::IntervalOf(const Formula& formula, bool with_guesses) const {
  return inputs::IntervalOf(formula, [&](const Formula& leaf) -> Interval {
    if (leaf.is_sum()) return {};
    if (leaf.op == Formula::kIndex) {
      const Tie& tie = PartOf(leaf.repeat).tie;
      return {
          1,
          IntervalOf(tie.is_set() ? tie.AsFormula() : FormulaOf(leaf.repeat), with_guesses).high};
    }
    const Field& field = fields[leaf.field];
    Interval bounds = {.low = field.counts ? 0 : -Interval::kOpen};
    if (!field.guessed_least || (with_guesses && field.least != kLargestNumber))
      bounds.low = field.least / leaf.number;
    if (!field.guessed_most || (with_guesses && field.most != -kLargestNumber))
      bounds.high = field.most / leaf.number;
    return bounds;
  });
}

std::vector<Site> SitesOf(const Format& format, Node& input) {
  std::vector<Node*> latest(format.fields.size());
  std::vector<Site> sites;
  CollectSites(format.root, input, latest, sites);
  return sites;
}

std::string NumberText(const Field& field, int64_t number) {
  std::string digits = Cat(std::abs(number));
  const auto width = static_cast<size_t>(std::max(field.width, field.decimals + 1));
  if (digits.size() < width) digits.insert(0, width - digits.size(), '0');
  if (field.decimals > 0) {
    digits.insert(digits.size() - field.decimals, ".");
    if (!field.keeps_zeros) digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.back() == '.') digits.pop_back();
  }
  return number < 0 ? "-" + digits : digits;
}

std::string AlphabetOf(std::string_view letters) {
  const std::set<char> set(letters.begin(), letters.end());
  return {set.begin(), set.end()};
}

std::string Spelling(const Node& token) {
  std::string letters;
  for (const Node& letter : token.items.at(0).items) letters += static_cast<char>(letter.number);
  return letters;
}

int64_t NumberOfWord(std::string_view word) {
  return static_cast<int64_t>(std::hash<std::string_view>()(word) >> 2);
}

}  // namespace crosscheck::inputs
