#include "inputs/recipe.h"

#include <algorithm>

#include "base/display.h"
#include "base/strings.h"
#include "inputs/bounds.h"
#include "inputs/describe.h"
#include "inputs/graph_shapes.h"
#include "inputs/roles.h"

namespace crosscheck::inputs {
namespace {

constexpr int64_t kMostVerticesOfADenseGraph = 1 << 20;

class RecipeStyle : public Style {
 public:
  RecipeStyle(const Format& format, const Recipe& recipe, Choices& choices)
      : Style(format, choices, 0),
        format_(format),
        recipe_(recipe),
        roles_(RolesOf(format)),
        shaped_(recipe.shapes.begin(), recipe.shapes.end()),
        edges_(recipe.shapes.begin(), recipe.shapes.end()),
        counted_(format.fields.size()) {
    for (const Rule& rule : format.rules) {
      const int repeat = format.fields[rule.field].repeat;
      if (repeat == kNone) continue;
      const Tie& tie = format.PartOf(repeat).tie;
      if (tie.field != kNone && tie.is_plain()) counted_[tie.field].push_back(&rule);
    }
  }

  bool SharesSums() override { return recipe_.shares_sums; }
  bool ShapesEdgesOf(int field) const override {
    return recipe_.shapes[roles_[field].first != kNone ? roles_[field].first : field].is_graph();
  }

  int64_t Draw(int field, int64_t least, int64_t most) override {
    const Role& role = roles_[field];
    if (role.first != kNone && recipe_.shapes[role.first].is_graph())
      return std::clamp(second_end_, least, most);
    Range range = {least, most};
    if (role.is_size()) KeepToWhatItemsAllow(field, range);
    const int64_t number = recipe_.shapes[field].is_graph()
                               ? DrawVertex(field)
                               : shaped_[field].At(PlaceOf(field), range, choices());
    return std::clamp(number, range.least, range.most);
  }

 private:
  Place PlaceOf(int field) const {
    const int repeat = format_.fields[field].repeat;
    if (repeat == kNone) return {};
    const int outer = format_.fields[repeat].repeat;
    return {values->index[repeat] - 1, values->latest[repeat],
            outer == kNone ? 0 : values->index[outer] - 1,
            outer == kNone ? 1 : values->latest[outer]};
  }

  int64_t DrawVertex(int field) {
    const Role& role = roles_[field];
    const Place place = PlaceOf(field);
    const int64_t first_vertex = std::clamp<int64_t>(format_.fields[field].least, 0, 1);
    if (role.kind == Role::kParent)
      return first_vertex +
             ParentIn(recipe_.shapes[field].kind, place.index + 1, place.items + 1, choices());
    auto [from, to] = edges_[field].At(place.index, values->latest[role.vertices], choices());
    if (role.is_ordered && from > to) std::swap(from, to);
    second_end_ = first_vertex + to;
    return first_vertex + from;
  }

  // Only so many items can be distinct, and a connected graph needs so many edges.
  void KeepToWhatItemsAllow(int count, Range& range) const {
    for (const Rule* rule : counted_[count]) {
      const Field& item = format_.fields[rule->field];
      const int above = CountAbove(format_, rule->field);
      if (item.kind != Field::kNumber || above == count ||
          (above != kNone && values->latest[above] == 0))
        continue;
      const int64_t span = above != kNone ? values->latest[above]
                                          : std::min(item.most - item.least, kLargestNumber) + 1;
      const int64_t side = std::min(span, kMostVerticesOfADenseGraph);
      int64_t most = range.most;
      if (rule->kind == Rule::kDistinct) most = span;
      if (rule->kind == Rule::kForest) most = span - 1;
      if (rule->kind == Rule::kDistinctEdges) most = side * (side - 1) / 2;
      if (rule->kind == Rule::kDistinctPairs && rule->third == kNone && above != kNone &&
          CountAbove(format_, rule->other) == above)
        most = side * (side - 1);
      range.most = std::clamp(most, range.least, range.most);
      if (rule->kind == Rule::kConnected)
        range.least = std::clamp(span - 1, range.least, range.most);
    }
  }

  const Format& format_;
  const Recipe& recipe_;
  std::vector<Role> roles_;
  std::vector<ShapedValues> shaped_;
  std::vector<ShapedEdges> edges_;
  std::vector<std::vector<const Rule*>> counted_;  // The rules on the items that each field counts.
  int64_t second_end_ = 0;
};

std::string ValueText(const Field& field, int64_t number) {
  if (field.kind == Field::kLetter) return Quoted(std::string(1, static_cast<char>(number)));
  if (field.decimals > 0) return NumberText(field, number);
  return Cat(number < 0 ? "-" : "", WithCommas(std::abs(number)));
}

}  // namespace

InputText MakeInput(const Format& format, const Recipe& recipe, size_t most_bytes) {
  const Format scaled = Scaled(format, recipe.share);
  SeededChoices choices(recipe.seed);
  RecipeStyle style(scaled, recipe, choices);
  return FillText(scaled, style, most_bytes);
}

std::string RecipeText(const Format& unnamed, const Recipe& recipe,
                       const std::vector<Range>& ranges) {
  const Format format = WithNames(unnamed);
  const std::vector<Role> roles = RolesOf(format);
  std::vector<std::string> phrases;
  for (const Part* part : format.Parts()) {
    const Field& field = format.fields[part->field];
    const Role& role = roles[part->field];
    const Shape& shape = recipe.shapes[part->field];
    if (role.kind == Role::kNothing ||
        (role.first != kNone && recipe.shapes[role.first].is_graph()))
      continue;
    const auto [least, most] = ranges[part->field];
    if (field.kind == Field::kVariant) {
      const bool is_one_kind =
          IsOneOf(shape.kind, std::array{Shape::kLeast, Shape::kMost, Shape::kEqual});
      phrases.push_back(is_one_kind ? "queries of one kind" : "the kinds of query " + shape.Text());
    } else if (least > most) {
      continue;
    } else if (role.kind == Role::kEdge && shape.is_graph()) {
      phrases.push_back(
          Cat("(", field.name, ", ", format.fields[role.second].name, ") ", shape.Text()));
    } else if (least == most) {
      phrases.push_back(
          Cat(field.name, role.kind <= Role::kSingle ? " = " : " all ", ValueText(field, least)));
    } else if (role.is_size()) {
      phrases.push_back(
          Cat(field.name, " ", ValueText(field, least), "..", ValueText(field, most)));
    } else {
      phrases.push_back(Cat(field.name, " ", shape.Text()));
    }
  }
  return Join(phrases, ", ");
}

}  // namespace crosscheck::inputs
