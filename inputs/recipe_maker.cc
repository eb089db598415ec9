#include "inputs/recipe_maker.h"

#include <algorithm>
#include <array>

#include "base/strings.h"
#include "inputs/parse.h"

namespace crosscheck::inputs {
namespace {

constexpr std::array kShapeNumbers = {1, 2, 2, 3, 5, 10, 30, 100, 400, 3000, 50'000};
constexpr size_t kMostStretchedExamples = 4;
constexpr int64_t kLeastRangeOfKeys = 10'000;

// Gathers each field's values, in a row for each list that it has.
class ExampleTables : public Listener {
 public:
  explicit ExampleTables(const Format& format)
      : tables(format.fields.size()), format_(format), starts_row_(format.fields.size(), true) {}

  void Value(const Part& part, int64_t number) override {
    const Field& field = format_.fields[part.field];
    if (field.kind == Field::kLetter)
      number = static_cast<int64_t>(field.alphabet.find(static_cast<char>(number)));
    if (starts_row_[part.field]) tables[part.field].emplace_back();
    starts_row_[part.field] = false;
    tables[part.field].back().push_back(number);
  }

  void EndRepeat(int repeat) override {
    for (size_t field = 0; field < tables.size(); ++field)
      starts_row_[field] = starts_row_[field] || format_.fields[field].repeat == repeat;
  }

  std::vector<std::vector<std::vector<int64_t>>> tables;

 private:
  const Format& format_;
  std::vector<bool> starts_row_;
};

void AddIfNew(Recipe recipe, std::vector<Recipe>& recipes) {
  const auto is_same = [&](const Recipe& other) {
    return other.shares_sums == recipe.shares_sums && other.shapes == recipe.shapes;
  };
  recipe.seed = recipes.size();
  if (std::ranges::none_of(recipes, is_same)) recipes.push_back(std::move(recipe));
}

}  // namespace

HashTables HashTables::In(std::string_view source) {
  const auto has = [&](std::string_view words) {
    return std::ranges::any_of(Words(words), std::bind_front(Contains, source));
  };
  const bool is_c = has("#include");
  return {has("unordered_"), !is_c && has("dict set( Counter {")};
}

RecipeMaker::RecipeMaker(Format format, std::span<const std::string> examples, HashTables tables)
    : format_(std::move(format)), tables_(tables), roles_(RolesOf(format_)) {
  for (const std::string& example :
       examples.first(std::min(examples.size(), kMostStretchedExamples))) {
    ExampleTables seen(format_);
    if (!Scan(format_, example, seen)) continue;
    of_examples_.push_back(Mapped(seen.tables, [](const auto& table) {
      return Shape{.kind = table.empty() ? Shape::kRandom : Shape::kStretched,
                   .example = std::make_shared<std::vector<std::vector<int64_t>>>(table)};
    }));
  }
}

std::vector<Recipe> RecipeMaker::Stretched(const Recipe& base) const {
  return Mapped(of_examples_, [&](const std::vector<Shape>& shapes) {
    Recipe recipe = base;
    for (const int field : FieldsOf({Role::kItem, Role::kLetter})) {
      if (!roles_[field].is_distinct && roles_[field].first == kNone)
        recipe.shapes[field] = shapes[field];
    }
    return recipe;
  });
}

bool RecipeMaker::Suits(Shape::Kind kind, int field) const {
  const Role& role = roles_[field];
  const Field& facts = format_.fields[field];
  const auto is_among = [&](std::initializer_list<Shape::Kind> kinds) {
    return IsOneOf(kind, kinds);
  };
  if (kind >= Shape::kRandomTree) {
    if (role.kind != Role::kEdge && role.kind != Role::kParent) return false;
    const bool is_tree =
        role.kind == Role::kParent || format_.PartOf(facts.repeat).tie == Tie{role.vertices, 1, -1};
    return !is_tree || kind <= Shape::kDeepTree;
  }
  if (role.kind == Role::kNothing || role.is_connected || role.kind == Role::kParent ||
      kind == Shape::kExactly || kind == Shape::kStretched)
    return false;
  if (role.is_size())
    return is_among(
        {Shape::kRandom, Shape::kLeast, Shape::kMost, Shape::kMiddle, Shape::kRoot, Shape::kLarge});
  if (role.kind == Role::kSingle)
    return kind <= Shape::kLarge ||
           is_among({Shape::kPrimes, Shape::kManyDivisors, Shape::kPowersOfTwo});
  if (kind == Shape::kCppCollisions || kind == Shape::kPythonCollisions)
    return role.kind != Role::kLetter && facts.decimals == 0 && facts.most >= kLeastRangeOfKeys &&
           (kind == Shape::kCppCollisions ? tables_.cpp : tables_.python);
  if (role.is_distinct)
    return is_among({Shape::kRandom, Shape::kRising, Shape::kFalling, Shape::kConsecutive,
                     Shape::kMountain, Shape::kZigzag});
  if (kind == Shape::kWinding)
    return facts.repeat != kNone && format_.fields[facts.repeat].repeat != kNone;
  if (role.kind == Role::kLetter)
    return kind <= Shape::kFalling && !is_among({Shape::kMiddle, Shape::kRoot, Shape::kLarge});
  return facts.decimals == 0 || kind < Shape::kPrimes;
}

std::vector<int> RecipeMaker::FieldsOf(std::initializer_list<Role::Kind> kinds) const {
  std::vector<int> fields;
  for (const Part* part : format_.Parts()) {
    if (IsOneOf(roles_[part->field].kind, kinds)) fields.push_back(part->field);
  }
  return fields;
}

Recipe RecipeMaker::With(Recipe base, const Shape& shape, const std::vector<int>& fields) const {
  for (const int field : fields) {
    if (Suits(shape.kind, field)) base.shapes[field] = shape;
  }
  return base;
}

Recipe RecipeMaker::Smallest() const {
  Recipe recipe = {std::vector<Shape>(roles_.size())};
  for (const int field : FieldsOf({Role::kEdge, Role::kParent})) {
    if (roles_[field].is_connected || roles_[field].kind == Role::kParent)
      recipe.shapes[field] = {Shape::kRandomTree};
  }
  return With(recipe, {Shape::kLeast}, FieldsOf({Role::kCases, Role::kSize}));
}

Recipe RecipeMaker::Largest() const {
  return With(Smallest(), {Shape::kMost}, FieldsOf({Role::kSize, Role::kSingle}));
}

std::vector<Recipe> RecipeMaker::AtTheBounds() const {
  const std::vector<int> sizes = FieldsOf({Role::kCases, Role::kSize});
  const std::vector<int> values =
      FieldsOf({Role::kSingle, Role::kItem, Role::kLetter, Role::kEdge});
  std::vector<Recipe> recipes;
  AddIfNew(Largest(), recipes);
  AddIfNew(With(Largest(), {Shape::kMost}, values), recipes);
  AddIfNew(With(With(Largest(), {Shape::kLeast}, values), {Shape::kPath},
                FieldsOf({Role::kEdge, Role::kParent})),
           recipes);
  for (const int field : sizes)
    AddIfNew(With(With(Largest(), {Shape::kLeast}, sizes), {Shape::kMost}, {field}), recipes);
  Recipe together = With(Largest(), {Shape::kMost}, sizes);
  together.shares_sums = std::ranges::count(format_.rules, Rule::kSum, &Rule::kind) > 0;
  AddIfNew(together, recipes);
  // A product has its bound, and a graph is dense.
  if (sizes.size() > 1) AddIfNew(With(together, {Shape::kRoot}, {sizes[0]}), recipes);
  return recipes;
}

std::vector<Recipe> RecipeMaker::InEveryShape() const {
  const std::vector<int> items = FieldsOf({Role::kItem, Role::kLetter, Role::kEdge, Role::kParent});
  std::vector<Recipe> recipes = AtTheBounds();
  const auto known = std::ssize(recipes);
  for (const Shape::Kind kind : {Shape::kCppCollisions, Shape::kPythonCollisions}) {
    for (const int variant : {2, 1}) {
      for (const int field : items) AddIfNew(With(Largest(), {kind, variant}, {field}), recipes);
    }
  }
  for (const Recipe& recipe : Stretched(Largest())) AddIfNew(recipe, recipes);
  // Each query spans everything, or each interval does.
  Recipe spanning = Largest();
  for (const Rule& rule : format_.rules) {
    if (rule.kind == Rule::kAtLeast && !roles_[rule.field].is_size())
      spanning = With(With(spanning, {Shape::kLeast}, {rule.other}), {Shape::kMost}, {rule.field});
  }
  for (const int field : FieldsOf({Role::kEdge})) {
    if (!roles_[field].is_connected)
      spanning =
          With(With(spanning, {Shape::kLeast}, {field}), {Shape::kMost}, {roles_[field].second});
  }
  AddIfNew(spanning, recipes);
  AddIfNew(With(spanning, {Shape::kPath},
                FieldsOf({Role::kEdge}).empty() ? items : std::vector{FieldsOf({Role::kEdge})[0]}),
           recipes);
  for (const Shape::Kind kind :
       {Shape::kPath,        Shape::kRising,      Shape::kFalling,     Shape::kStar,
        Shape::kEqual,       Shape::kConsecutive, Shape::kSmall,       Shape::kFew,
        Shape::kCaterpillar, Shape::kBinaryTree,  Shape::kBroom,       Shape::kPeriodic,
        Shape::kMostlyOne,   Shape::kAllButLast,  Shape::kPrimes,      Shape::kManyDivisors,
        Shape::kCycle,       Shape::kGrid,        Shape::kBand,        Shape::kDense,
        Shape::kFibonacci,   Shape::kChequered,   Shape::kWinding,     Shape::kMountain,
        Shape::kZigzag,      Shape::kLarge,       Shape::kPowersOfTwo, Shape::kDeepTree})
    AddIfNew(With(Largest(), {kind}, items), recipes);
  AddIfNew(With(Largest(), {Shape::kPath, 1}, items), recipes);
  for (const Shape::Kind kind :
       {Shape::kMiddle, Shape::kLeast, Shape::kRoot, Shape::kPrimes, Shape::kManyDivisors}) {
    for (const int field : FieldsOf({Role::kSingle, Role::kSize}))
      AddIfNew(With(Largest(), {kind}, {field}), recipes);
  }
  recipes.erase(recipes.begin(), recipes.begin() + known);
  return recipes;
}

Shape RecipeMaker::AnyShape(int field, Choices& choices) const {
  std::vector<Shape::Kind> kinds;
  for (int kind = 0; kind <= Shape::kDense; ++kind) {
    if (Suits(static_cast<Shape::Kind>(kind), field))
      kinds.push_back(static_cast<Shape::Kind>(kind));
  }
  if (kinds.empty()) return {};
  // The plainest shapes are the likeliest to keep a rule that is not known.
  if (kinds[0] == Shape::kRandom && choices.OneIn(3))
    std::erase_if(kinds, [](Shape::Kind kind) { return kind > Shape::kMost; });
  return {choices.Pick(kinds), choices.Pick(kShapeNumbers),
          static_cast<uint32_t>(choices.Below(1 << 30))};
}

Recipe RecipeMaker::Random(Choices& choices) const {
  Recipe recipe = choices.OneIn(4) ? choices.Pick(AtTheBounds()) : Largest();
  recipe.seed = choices.Below(1 << 30);
  for (int field = 0; field < std::ssize(roles_); ++field) {
    if (roles_[field].is_size() ? choices.OneIn(6) : !choices.OneIn(4))
      recipe.shapes[field] = AnyShape(field, choices);
  }
  return recipe;
}

Recipe RecipeMaker::Changed(Recipe recipe, Choices& choices) const {
  const std::vector<int> fields = FieldsOf({Role::kCases, Role::kSize, Role::kSingle, Role::kItem,
                                            Role::kLetter, Role::kEdge, Role::kParent});
  recipe.seed = choices.Below(1 << 30);
  for (bool again = !fields.empty(); again; again = choices.OneIn(3)) {
    int field = choices.Pick(fields);
    // A size that is not at its bound seldom costs more.
    if (roles_[field].is_size() && recipe.shapes[field].kind == Shape::kMost)
      field = choices.Pick(fields);
    Shape& shape = recipe.shapes[field];
    const Shape other = AnyShape(field, choices);
    switch (choices.Below(8)) {
      case 0: std::tie(shape.number, shape.seed) = std::tie(other.number, other.seed); break;
      case 1: recipe = With(recipe, other, FieldsOf({roles_[field].kind})); break;
      case 2:
        recipe = With(recipe, {choices.OneIn(2) ? Shape::kMost : Shape::kLeast}, {field});
        break;
      default: shape = other;
    }
    if (choices.OneIn(16)) recipe.shares_sums = !recipe.shares_sums;
  }
  return recipe;
}

}  // namespace crosscheck::inputs
