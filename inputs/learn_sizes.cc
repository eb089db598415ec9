#include "inputs/learn_sizes.h"

#include <algorithm>
#include <cmath>

#include "base/lists.h"
#include "inputs/infer.h"
#include "inputs/parse.h"
#include "inputs/recipe_maker.h"

namespace crosscheck::inputs {
namespace {

constexpr int64_t kLargestQuestion = 24 << 20;
constexpr size_t kLargestObserved = 100 << 10;
constexpr size_t kMixedRecipes = 16;
constexpr int64_t kLettersForANumber = 10;
// No bound above this is looked for on a sum of sizes, since the question would be as long.
constexpr int64_t kLargestSumOfSizes = 5'000'000;

using Settings = std::vector<std::pair<int, int64_t>>;

enum class Answer { kValid, kInvalid, kUnknown };

// With room for the settings, and for what has to follow them.
Format WithRoomFor(Format format, const Settings& settings) {
  for (const auto& [field, number] : settings) {
    format.fields[field].most = std::max(format.fields[field].most, number);
    for (const Rule& rule : format.rules) {
      const int repeat = format.fields[rule.field].repeat;
      int follower = kNone;
      if (rule.kind == Rule::kAtLeast && rule.other == field && format.fields[rule.field].counts)
        follower = rule.field;
      if (rule.kind == Rule::kConnected && rule.third == field)
        follower = format.PartOf(repeat).tie.field;
      if (follower != kNone)
        format.fields[follower].most = std::max(format.fields[follower].most, number);
    }
  }
  InheritBounds(format);
  return format;
}

class SizeQuestions {
 public:
  SizeQuestions(Format& format, Questions& questions, std::span<const std::string> examples)
      : format_(format), questions_(questions), examples_(examples) {}

  // About an input that has these numbers. If it `widens`, the format takes in a valid one.
  Answer Ask(const Settings& settings, bool widens = false) {
    const Format wider = WithRoomFor(format_, settings);
    std::vector<Recipe> recipes = PlainRecipes(wider);
    const auto plain = std::ssize(recipes);
    // Any rule of the examples may be chance, and in the way of stretching them.
    Format without_rules = wider;
    without_rules.rules.clear();
    Extend(recipes, RecipeMaker(wider, examples_.first(std::min<size_t>(2, examples_.size())))
                        .Stretched(recipes[0]));
    if (widens) Extend(recipes, MixedRecipes(wider));
    Answer answer = Answer::kUnknown;
    for (int i = 0; i < std::ssize(recipes) && !questions_.over(); ++i) {
      // One kind of input is enough to show a refusal, once it is known to pass elsewhere.
      const int place = (i + working_) % static_cast<int>(recipes.size());
      if (answer == Answer::kInvalid && has_worked_) break;
      Recipe& recipe = recipes[place];
      for (const auto& [field, number] : settings) recipe.shapes[field] = {Shape::kExactly, number};
      const auto [text, is_too_large] =
          MakeInput(place < plain || !widens ? wider : without_rules, recipe, kLargestQuestion);
      if (is_too_large) break;
      const std::vector<Range> ranges = text ? RangesIn(wider, *text) : std::vector<Range>();
      const auto is_missed = [&](const auto& setting) {
        return ranges[setting.first].most != setting.second;
      };
      if (!text || ranges.empty() || std::ranges::any_of(settings, is_missed)) continue;
      if (!questions_.Ask(*text)) {
        answer = questions_.over() ? Answer::kUnknown : Answer::kInvalid;
        continue;
      }
      working_ = place;
      has_worked_ = true;
      if (widens) TakeIn(*text, ranges);
      return Answer::kValid;
    }
    return answer;
  }

  // Whether the bound was found.
  bool Raise(int field, int64_t limit) {
    Field& facts = format_.fields[field];
    const int64_t before = facts.most;
    const auto allows = [&](int64_t number) {
      return number <= facts.most || Ask({{field, number}}, true) == Answer::kValid;
    };
    int64_t power = 100;
    while (power <= limit && allows(power)) power *= 10;
    // A number that counts nothing may go on far beyond, at no cost.
    if (power > limit && !facts.counts) return false;
    if (power > limit && !allows(facts.most + 1)) return true;
    // Only a refusal of the next power shows that there is a bound at all.
    if (power > limit && Ask({{field, power + 1}}) != Answer::kInvalid) {
      facts.guessed_most = true;
      facts.most = power / 10;
      return true;
    }
    if (power > limit && allows(power)) return true;
    if (facts.most == before) return false;
    int64_t refused = power;
    for (const int tenths : {20, 50, 30, 40, 25, 15}) {
      const int64_t number = power / 100 * tenths;
      if (number < refused && !allows(number)) refused = number;
    }
    // Only a bound that is not round needs halving.
    for (int64_t number = facts.most + 1; facts.most < number && number < refused;
         number = (facts.most + refused) / 2) {
      const bool was_first = number == facts.most + 1;
      if (!allows(number)) refused = was_first ? facts.most : number;
    }
    return has_worked_ && !questions_.over();
  }

  void LearnSum(int field) {
    const Field& facts = format_.fields[field];
    const Tie& tie = format_.PartOf(facts.repeat).tie;
    const int count = tie.is_set() ? tie.field : facts.repeat;
    if (count == kNone || !tie.is_plain() || facts.most < kShortCount) return;
    const int64_t least_items = std::max<int64_t>(1, format_.fields[count].least);
    const auto ask = [&](int64_t items, int64_t each) {
      return Ask({{count, items}, {field, each}});
    };
    const int64_t most_items =
        std::min(format_.fields[count].most,
                 (facts.counts ? kLargestSumOfSizes + facts.most : kLargestNumber) / facts.most);
    // Two show the usual bound, and cost little.
    int64_t items = std::max<int64_t>(2, least_items);
    if (items > most_items) return;
    Answer answer = ask(items, facts.most);
    while (answer == Answer::kValid && items < most_items) {
      items = std::min(most_items, 10 * items + 1);
      answer = ask(items, facts.most);
    }
    if (answer != Answer::kInvalid) return;
    // Any other rule may be what stands in the way.
    if (ask(items, std::max<int64_t>(facts.least, 1)) != Answer::kValid) return;
    for (const int64_t sum : RoundNumbersBetween(facts.most, items * facts.most - 1, true)) {
      const int64_t parts =
          std::max({int64_t{2}, least_items, (sum + facts.most - 1) / facts.most});
      if (ask(parts, sum / parts) != Answer::kValid) continue;
      const bool is_total = format_.fields[facts.repeat].repeat == kNone &&
                            RolesOf(format_)[count].kind == Role::kCases;
      return AddBound(
          {.kind = Rule::kSum, .field = field, .other = is_total ? kNone : facts.repeat},
          Formula::Of(is_total ? Formula::kTotal : Formula::kSum, {format_.FormulaOf(field)}), sum);
    }
  }

  void LearnProduct(int first, int second) {
    const int64_t rows = format_.fields[first].most;
    const int64_t columns = format_.fields[second].most;
    if (std::min(rows, columns) < kShortCount || std::max(rows, columns) > kLargestQuestion) return;
    const auto ask = [&](int64_t a, int64_t b) { return Ask({{first, a}, {second, b}}); };
    const int64_t longer = std::max(rows, columns);
    const auto pair_for = [&](int64_t product) {
      const int64_t a = std::min(rows, std::max<int64_t>(std::llround(std::sqrt(product)),
                                                         (product + columns - 1) / columns));
      return std::pair(a, std::min(columns, product / a));
    };
    if (ask(rows, columns) == Answer::kValid) return;
    const Formula a = format_.FormulaOf(first);
    const Formula b = format_.FormulaOf(second);
    if (rows == columns && ask(rows / 2, columns / 2) == Answer::kValid &&
        ask(rows / 2 + 1, columns / 2 + 1) == Answer::kInvalid)
      return AddBound({Rule::kCondition, second}, Formula::Of(Formula::kAdd, {a, b}),
                      (rows + 9) / 10 * 10);
    int64_t allowed = 0;
    for (const int64_t product : RoundNumbersBetween(longer, rows * columns, false)) {
      const Answer answer = std::apply(ask, pair_for(product));
      if (answer == Answer::kInvalid && allowed > 0)
        AddBound({Rule::kCondition, second}, Formula::Of(Formula::kMultiply, {a, b}), allowed);
      if (answer != Answer::kValid) return;
      allowed = product;
    }
  }

 private:
  // Small values keep any sum within its bound, but many edges need many vertices.
  static std::vector<Recipe> PlainRecipes(const Format& format) {
    const RecipeMaker maker(format);
    const std::vector<Role> roles = RolesOf(format);
    Recipe small_values = maker.Smallest();
    Recipe roomy = maker.Largest();
    for (const Part* part : format.RangedParts()) {
      const Role& role = roles[part->field];
      Shape& shape = small_values.shapes[part->field];
      if (shape.kind == Shape::kRandom && role.kind != Role::kEdge && role.first == kNone)
        shape = {role.is_distinct ? Shape::kConsecutive : Shape::kSmall, 0};
      if (format.fields[part->field].counts) roomy.shapes[part->field] = {Shape::kLeast};
    }
    return {small_values, roomy, maker.Largest()};
  }

  // A rule that is not known may need some values far apart and others small, as circles that do
  // not touch do.
  static std::vector<Recipe> MixedRecipes(const Format& format) {
    const std::vector<Role> roles = RolesOf(format);
    SeededChoices choices(1);
    std::vector<Recipe> recipes(kMixedRecipes, RecipeMaker(format).Smallest());
    for (Recipe& recipe : recipes) {
      for (size_t field = 0; field < roles.size(); ++field) {
        if (roles[field].kind == Role::kItem || roles[field].kind == Role::kSingle)
          recipe.shapes[field].kind = choices.Pick(std::array{
              Shape::kRandom, Shape::kRising, Shape::kLeast, Shape::kLeast, Shape::kMost});
      }
    }
    return recipes;
  }

  void TakeIn(const std::string& text, const std::vector<Range>& ranges) {
    std::optional<Node> input =
        text.size() <= kLargestObserved ? Parse(format_, text) : std::nullopt;
    if (input) return Observe(format_, *input);
    for (const Part* part : format_.RangedParts()) {
      int64_t& most = format_.fields[part->field].most;
      most = std::max(most, ranges[part->field].most);
    }
  }

  static std::vector<int64_t> RoundNumbersBetween(int64_t least, int64_t most, bool downwards) {
    std::vector<int64_t> numbers = RoundNumbers();
    numbers.push_back(least);
    std::erase_if(numbers, [&](int64_t number) { return number < least || number > most; });
    std::ranges::sort(numbers);
    if (downwards) std::ranges::reverse(numbers);
    return numbers;
  }

  void AddBound(Rule rule, Formula formula, int64_t bound) {
    rule.formula =
        Formula::Of(Formula::kAtMost, {std::move(formula), Formula::Of(static_cast<Real>(bound))});
    format_.rules.push_back(std::move(rule));
  }

  Format& format_;
  Questions& questions_;
  std::span<const std::string> examples_;
  int working_ = 0;  // Which of the recipes was valid last.
  bool has_worked_ = false;
};

}  // namespace

std::vector<int64_t> RoundNumbers() {
  std::vector<int64_t> numbers = {0};
  for (int64_t power = 1;; power *= 10) {
    for (const int factor : {1, 2, 3, 5}) {
      if (power > kLargestNumber / 4 / factor) break;
      Extend(numbers, {factor * power, -factor * power});
    }
    if (power > kLargestNumber / 10) break;
  }
  std::ranges::sort(numbers);
  return numbers;
}

void InheritBounds(Format& format) {
  for (const Rule& rule : format.rules) {
    if (rule.kind != Rule::kAtMost || !RolesOf(format)[rule.other].is_size()) continue;
    int64_t& most = format.fields[rule.field].most;
    if (most >= kShortCount - 2)
      most = std::max(most, format.fields[rule.other].most + rule.offset);
  }
}

std::vector<int> LearnLargestSizes(Format& format, Questions& questions,
                                   std::span<const std::string> examples, int64_t longest_count,
                                   const std::vector<int>& known) {
  const std::vector<Role> roles = RolesOf(format);
  std::vector<int> settled;
  for (const Part* part : format.RangedParts()) {
    const Field& field = format.fields[part->field];
    const bool counts_letters =
        part->kind == Part::kRepeat &&
        format.fields[std::max(0, part->parts[0].field)].kind == Field::kLetter;
    if (roles[part->field].is_size() && !IsOneOf(part->field, known) &&
        field.most < longest_count &&
        SizeQuestions(format, questions, examples)
            .Raise(part->field, longest_count * (counts_letters ? kLettersForANumber : 1)))
      settled.push_back(part->field);
  }
  return settled;
}

void LearnJointBounds(Format& format, Questions& questions, std::span<const std::string> examples) {
  const std::vector<Role> roles = RolesOf(format);
  const std::vector<const Part*> parts = format.RangedParts();
  SizeQuestions asked(format, questions, examples);
  for (size_t i = 0; i < parts.size(); ++i) {
    const int field = parts[i]->field;
    const Field& facts = format.fields[field];
    if (!facts.may_widen || facts.guessed_most || facts.decimals > 0) continue;
    const int before = i > 0 ? parts[i - 1]->field : field;
    if (before != field && roles[before].kind == Role::kSize && roles[field].kind == Role::kSize &&
        format.fields[before].repeat == facts.repeat && !format.fields[before].guessed_most)
      asked.LearnProduct(before, field);
    const bool may_be_summed = roles[field].is_size() ||
                               (roles[field].kind != Role::kEdge && roles[field].first == kNone &&
                                !roles[field].is_distinct && facts.least >= 0);
    if (facts.repeat != kNone && may_be_summed) asked.LearnSum(field);
  }
}

}  // namespace crosscheck::inputs
