#include "inputs/boundary_inputs.h"

#include "base/lists.h"
#include "inputs/check.h"
#include "inputs/mutate.h"
#include "inputs/parse.h"
#include "inputs/recipe_maker.h"
#include "inputs/writer.h"

namespace crosscheck::inputs {
namespace {

constexpr size_t kMostExamples = 6;
constexpr size_t kTriesForABound = 18;
constexpr int kTriesForABreak = 600;
constexpr size_t kMostInputs = 40;
constexpr size_t kEnoughBytes = 1 << 20;
constexpr size_t kLargestSmallInput = 4 << 10;
constexpr size_t kLargestInput = 32 << 20;
constexpr size_t kMostRecipes = 8;
constexpr int64_t kLongList = 1000;
constexpr int64_t kLongestChangedList = 50'000;

class InputList {
 public:
  void Add(std::string text) {
    if (IsOneOf(text, texts_)) return;
    bytes_ += text.size();
    texts_.push_back(std::move(text));
  }

  bool empty() const { return texts_.empty(); }
  bool WantsMore() const {
    return texts_.size() < kMostInputs && (texts_.size() < 2 || bytes_ < kEnoughBytes / 4);
  }

  std::vector<std::string> Take() {
    SortBy(texts_, &std::string::size);
    return std::move(texts_);
  }

 private:
  std::vector<std::string> texts_;
  size_t bytes_ = 0;
};

// Those that an off-by-one lets in, and those that a wider class of letters does.
std::string LettersOutside(const std::string& alphabet) {
  std::string letters = {static_cast<char>(alphabet.back() + 1),
                         static_cast<char>(alphabet.front() - 1),
                         'A',
                         'z',
                         '7',
                         '_'};
  std::erase_if(letters, [&](char letter) {
    return letter <= ' ' || letter > '~' || IsOneOf(letter, alphabet);
  });
  return letters;
}

Format WithOnlyOrders(Format format) {
  std::erase_if(format.rules, [](const Rule& rule) {
    return rule.kind >= Rule::kDistinct && rule.kind <= Rule::kForest;
  });
  return format;
}

}  // namespace

BoundaryInputs::BoundaryInputs(const Format& format, std::span<const std::string> examples,
                               uint64_t seed, bool (*stops)())
    : format_(format), choices_(seed), stops_(stops) {
  for (const std::string& text : examples) {
    if (examples_.size() == kMostExamples ||
        (!examples_.empty() && text.size() > kLargestSmallInput))
      continue;
    if (std::optional<Node> input = Parse(format, text)) examples_.push_back(*std::move(input));
  }
}

std::optional<Node> BoundaryInputs::AnySmall(const Format& format) {
  return examples_.empty() || choices_.OneIn(2)
             ? Generate(format, choices_, DrawSize(choices_))
             : Mutate(format, choices_.Pick(examples_), choices_);
}

std::vector<std::string> BoundaryInputs::Pinned(const Format& format, int field, int64_t number,
                                                bool must_fit) {
  const Field& facts = format.fields[field];
  InputList fitting;
  // Small values could not fill a long list with distinct items.
  if ((facts.counts || facts.kind == Field::kLength) && number > kLongList) {
    Format fixed = format;
    fixed.fields[field].least = number;
    fixed.fields[field].most = number;
    const RecipeMaker maker(fixed);
    for (const Recipe& recipe : {maker.Smallest(), maker.Largest()}) {
      std::optional<std::string> text = fitting.empty() && !stops_()
                                            ? MakeInput(fixed, recipe, kLargestInput).text
                                            : std::nullopt;
      if (text && !FlawIn(fixed, *text)) fitting.Add(*std::move(text));
    }
    if (number > (fitting.empty() ? kMostNodes : kLongestChangedList)) return fitting.Take();
  }
  InputList others;
  size_t bytes = 0;
  for (size_t tries = 0; tries <= kTriesForABound && fitting.WantsMore() && !stops_(); ++tries) {
    // An earlier value may have to be large too.
    const bool is_last = tries == kTriesForABound;
    if (is_last ? !fitting.empty() : bytes > 8 * kEnoughBytes) continue;
    std::optional<Node> input =
        tries < examples_.size()
            ? examples_[tries]
            : Generate(format, choices_, is_last ? kOneLargeCase : DrawSize(choices_));
    if (!input) continue;
    std::vector<Site> sites = SitesOf(format, *input);
    std::erase_if(sites, [&](const Site& site) { return site.part->field != field; });
    if (sites.empty()) continue;
    // A validator's loop may miss the first item or the last.
    Node& node = *(tries % 3 == 0   ? sites.back()
                   : tries % 3 == 1 ? sites.front()
                                    : choices_.Pick(sites))
                      .node;
    node.number = number;
    node.pinned = true;
    Style style(format, choices_, 1);
    const bool is_filled = Fill(format, format.rules, style, *input, kMostNodes);
    bytes += is_filled ? 0 : 4 * kEnoughBytes;
    if (!is_filled) continue;
    std::string text = Render(format, *input);
    bytes += text.size();
    if (!FlawIn(format, text)) {
      fitting.Add(std::move(text));
    } else if (!must_fit && others.WantsMore()) {
      others.Add(std::move(text));
    }
  }
  return fitting.empty() ? others.Take() : fitting.Take();
}

std::vector<std::string> BoundaryInputs::Between(const Format& inner, const Format& outer,
                                                 const Rule& rule) {
  InputList found;
  const auto consider = [&](std::string text) {
    if (FlawIn(inner, text) && !FlawIn(outer, text)) found.Add(std::move(text));
  };
  for (int tries = 0; tries < kTriesForABreak && found.WantsMore() && !stops_(); ++tries) {
    if (const std::optional<Node> input = AnySmall(outer)) consider(Render(outer, *input));
  }
  if (!found.empty() || rule.kind < Rule::kCondition) return found.Take();
  // Only a large input reaches a bound on a sum or a product.
  const std::vector<Recipe> recipes = RecipeMaker(outer).AtTheBounds();
  for (size_t i = 0; i < std::min(recipes.size(), kMostRecipes) && found.WantsMore() && !stops_();
       ++i) {
    if (std::optional<std::string> text = MakeInput(outer, recipes[i], kLargestInput).text)
      consider(*std::move(text));
  }
  return found.Take();
}

std::vector<std::string> BoundaryInputs::Past(const Constraint& constraint) {
  const Field& field = format_.fields[constraint.field];
  const std::optional<Format> moved = WithMoved(format_, constraint, 1);
  std::vector<std::string> inputs;
  if (const std::optional<Rule>& rule = constraint.rule) {
    if (moved) inputs = Between(format_, *moved, *rule);
    // Without its bound, a sum would be too large to make.
    const bool is_sum = moved && rule->kind == Rule::kSum;
    const Format loose =
        is_sum ? *WithMoved(format_, constraint,
                            RoundedDown(field, format_.IntervalOf(rule->formula.parts[1]).high / 2))
               : WithoutRule(format_, *rule);
    if (inputs.empty() || !is_sum) Extend(inputs, Between(format_, loose, *rule));
    // No tree has a vertex that is out of range.
    if (inputs.empty() && IsOneOf(*rule, WithOnlyOrders(format_).rules) && !is_sum)
      inputs = Between(WithOnlyOrders(format_), WithOnlyOrders(moved.value_or(loose)), *rule);
  } else if (moved) {
    const Field& wider = moved->fields[constraint.field];
    if (wider.kind == Field::kLength && wider.least < 0) return {};
    inputs = Pinned(*moved, constraint.field,
                    constraint.end == End::kMost ? wider.most : wider.least, false);
  } else {
    for (const char letter : LettersOutside(field.alphabet)) {
      Format wider = format_;
      wider.fields[constraint.field].alphabet = AlphabetOf(field.alphabet + letter);
      Extend(inputs, Pinned(wider, constraint.field, letter, false));
    }
  }
  // A string that must be one of some words is spelt anew.
  std::erase_if(inputs, [&](const std::string& text) { return !FlawIn(format_, text); });
  SortBy(inputs, &std::string::size);
  return inputs;
}

std::vector<std::string> BoundaryInputs::On(const Constraint& constraint) {
  const std::optional<Format> inner = WithMoved(format_, constraint, -1);
  if (!inner) return {};
  return constraint.rule ? Between(*inner, format_, *constraint.rule)
                         : WithValue(constraint.field, constraint.number);
}

std::vector<std::string> BoundaryInputs::WithValue(int field, int64_t number) {
  return Pinned(format_, field, number, true);
}

std::vector<std::string> BoundaryInputs::Small(size_t count) {
  std::vector<std::string> texts;
  for (size_t tries = 0; tries < count; ++tries) {
    const std::optional<Node> input = AnySmall(format_);
    std::string text = input ? Render(format_, *input) : "";
    if (input && text.size() <= kLargestSmallInput && !FlawIn(format_, text) &&
        !IsOneOf(text, texts))
      texts.push_back(std::move(text));
  }
  SortBy(texts, &std::string::size);
  return texts;
}

}  // namespace crosscheck::inputs
