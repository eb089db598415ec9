#include "inputs/infer.h"

#include <algorithm>
#include <set>

#include "base/lists.h"
#include "inputs/check.h"
#include "inputs/parse.h"
#include "inputs/shapes.h"
#include "inputs/tokens.h"

namespace crosscheck::inputs {
namespace {

constexpr size_t kFewKeywords = 8;
constexpr size_t kSeenNumbers = 24;
constexpr size_t kRelatedFields = 8;
constexpr size_t kLargestMapAlphabet = 8;

// The first line's only number, if the rest of the input is that many runs of lines.
int CountOfRuns(const Format& format) {
  const std::vector<Part>& parts = format.root.parts;
  const bool fits = parts.size() == 2 && parts[0].kind == Part::kLine &&
                    parts[0].parts.size() == 1 && parts[1].kind == Part::kRepeat &&
                    parts[1].tie == Tie{parts[0].parts[0].field};
  return fits ? parts[1].tie.field : kNone;
}

// The same, if each run is more than a record, and so most likely a test case.
int CountOfCases(const Format& format) {
  const int count = CountOfRuns(format);
  if (count == kNone) return kNone;
  return format.root.parts[1].parts[0].parts.size() > 1 ? count : kNone;
}

// Every rule that the format could have. Valid inputs then weed them out.
class RuleGuesser {
 public:
  explicit RuleGuesser(Format& format) : format_(format), cases_(CountOfCases(format)) {}

  // `numbers` stand before the part, and not in a repeat that has ended.
  void Guess(const Part& part, std::vector<int>& numbers, bool in_choice) {
    const Field::Kind kind =
        part.field == kNone ? Field::kAnyToken : format_.fields[part.field].kind;
    if (kind == Field::kNumber) GuessRelations(part.field, numbers, in_choice);
    if (kind == Field::kNumber && !in_choice) GuessParents(part.field);
    // Nothing in a case depends on how many there are.
    if (kind == Field::kNumber && part.field != cases_) numbers.push_back(part.field);
    if (kind == Field::kString && !format_.fields[part.field].words.empty() &&
        !part.parts[0].tie.is_set() && !IsOneOf(Rule{Rule::kLongNumber, part.field}, format_.rules))
      Add({Rule::kKnownWord, part.field});
    if (kind == Field::kLetter) GuessLetters(part.field, numbers, in_choice);
    if (!in_choice && IsOneOf(kind, std::array{Field::kNumber, Field::kLetter, Field::kString}))
      GuessOrder(part.field);
    const size_t before = numbers.size();
    for (const Part& inner : part.parts) {
      Guess(inner, numbers,
            part.kind == Part::kChoice || (in_choice && part.kind != Part::kRepeat));
      if (part.kind == Part::kRepeat || part.kind == Part::kChoice) numbers.resize(before);
    }
  }

 private:
  void Add(const Rule& rule) { format_.rules.push_back(rule); }

  void GuessRelations(int field, std::vector<int> numbers, bool in_choice) {
    const Field& facts = format_.fields[field];
    if (numbers.size() > kRelatedFields)
      numbers.erase(numbers.begin() + kRelatedFields / 2, numbers.end() - kRelatedFields / 2);
    for (const int other : numbers) {
      const Field& earlier = format_.fields[other];
      if (earlier.decimals != facts.decimals) continue;
      for (const int offset : {-1, 0}) Add({Rule::kAtMost, field, other, offset});
      for (const int offset : {1, 0}) Add({Rule::kAtLeast, field, other, offset});
      if (facts.counts) Add({Rule::kAtLeast, field, other, -1});
      if (earlier.repeat != facts.repeat) continue;
      Add({Rule::kDiffers, field, other});
      if (facts.repeat == kNone || in_choice || other != numbers.back() || facts.counts ||
          earlier.counts)
        continue;
      Add({Rule::kDistinctPairs, field, other});
      Add({Rule::kDistinctEdges, field, other});
      for (const int vertices : numbers) {
        if (format_.fields[vertices].repeat == facts.repeat) continue;
        for (const int first : {0, 1}) Add({Rule::kConnected, field, other, first, vertices});
      }
    }
  }

  // A parent comes before its child, or at least is another vertex.
  void GuessParents(int field) {
    const Field& facts = format_.fields[field];
    if (facts.repeat == kNone || facts.counts || facts.decimals > 0) return;
    const Tie& tie = format_.PartOf(facts.repeat).tie;
    if (tie.field == kNone || tie.field == cases_ || facts.most > format_.fields[tie.field].most)
      return;
    const Formula index = {.op = Formula::kIndex, .repeat = facts.repeat};
    for (const Formula::Op op : {Formula::kLess, Formula::kAtMost, Formula::kDiffers})
      Add({.kind = Rule::kCondition,
           .field = field,
           .formula = Formula::Of(op, {format_.FormulaOf(field), index})});
    if (tie.offset != -1 || tie.factor != 1) return;
    for (const int first : {0, 1}) Add({Rule::kConnected, field, kNone, first, tie.field});
  }

  void GuessOrder(int field) {
    const Field& facts = format_.fields[field];
    if (facts.repeat == kNone || facts.counts ||
        (cases_ != kNone && format_.PartOf(facts.repeat).tie.field == cases_))
      return;
    Add({Rule::kDistinct, field});
    if (facts.kind == Field::kString) return;
    Add({Rule::kRising, field});
    Add({Rule::kFalling, field});
  }

  // A deck has each card once, and a map has one start.
  void GuessLetters(int field, const std::vector<int>& numbers, bool in_choice) {
    const Field& facts = format_.fields[field];
    if (facts.repeat != kNone && !in_choice && !numbers.empty() &&
        format_.fields[numbers.back()].repeat == facts.repeat)
      Add({Rule::kDistinctPairs, field, numbers.back()});
    if (facts.repeat == kNone || facts.alphabet.size() > kLargestMapAlphabet) return;
    for (const unsigned char letter : facts.alphabet) {
      for (const int repeat : {facts.repeat, format_.fields[facts.repeat].repeat}) {
        if (repeat != kNone) Add({Rule::kOnce, field, repeat, letter});
      }
    }
  }

  Format& format_;
  int cases_;
};

void Widen(Format& format, Node& input) {
  for (const auto& [node, part, count] : SitesOf(format, input)) {
    Field& field = format.fields[part->field];
    if (field.kind == Field::kString) continue;
    field.least = std::min(field.least, node->number);
    field.most = std::max(field.most, node->number);
    const auto letter = static_cast<char>(node->number);
    if (field.kind == Field::kLetter && field.alphabet.find(letter) == std::string::npos)
      field.alphabet.insert(std::ranges::lower_bound(field.alphabet, letter), letter);
  }
}

// Keywords come back. Among many names, a few may do so by chance.
bool HasKeywords(const Format& format, int field, std::vector<Node>& inputs) {
  size_t tokens = 0;
  for (Node& input : inputs)
    tokens += std::ranges::count(SitesOf(format, input), field,
                                 [](const Site& site) { return site.part->field; });
  const size_t words = format.fields[field].words.size();
  return tokens > words + (words > kFewKeywords ? words / 2 : 0) || tokens == 1;
}

std::optional<Format> FromShape(const Format& shape, std::span<const std::string> examples,
                                const IsValid& is_valid, Digits digits) {
  std::optional<Format> format =
      FittedTo(WithTokenKinds(shape, examples, is_valid, digits), examples);
  // A validator is asked instead.
  if (const int count = format && !is_valid ? CountOfRuns(*format) : kNone; count != kNone)
    format->fields[count].least = std::min<int64_t>(format->fields[count].least, 1);
  return format;
}

}  // namespace

std::optional<Format> FittedTo(Format format, std::span<const std::string> examples) {
  std::vector<Node> inputs;
  for (const std::string& example : examples) {
    std::optional<Node> input = Parse(format, example);
    if (!input) return std::nullopt;
    Widen(format, inputs.emplace_back(*std::move(input)));
    for (const Site& site : SitesOf(format, inputs.back())) {
      Field& field = format.fields[site.part->field];
      if (field.kind == Field::kNumber && field.seen.size() < kSeenNumbers)
        field.seen.push_back(site.node->number);
    }
  }
  // A place that no example fills, such as a list that is always empty.
  for (Field& field : format.fields) {
    if (field.least > field.most) field.least = field.most = 0;
    if (field.kind == Field::kLetter && field.alphabet.empty()) field.alphabet = "a";
  }
  std::vector<int> numbers;
  RuleGuesser(format).Guess(format.root, numbers, false);
  std::erase_if(format.rules, [&](const Rule& rule) {
    return rule.kind == Rule::kKnownWord && !HasKeywords(format, rule.field, inputs);
  });
  for (Node& input : inputs) Observe(format, input);
  return format;
}

std::vector<Format> InferFormats(std::span<const std::string> examples, size_t most,
                                 const IsValid& is_valid) {
  // The small ones first, since they weed out most guesses cheaply.
  std::vector<std::string> sorted(examples.begin(), examples.end());
  std::ranges::sort(sorted, {}, [](const std::string& text) {
    return std::pair(text.size(), std::string_view(text));
  });
  // The simplest shape nearly always serves, and finding it alone is far quicker.
  if (most == 1) {
    if (std::optional<Format> format =
            FromShape(InferShapes(sorted, 1).front(), sorted, is_valid, Digits::kMayBeStrings))
      return {*std::move(format)};
  }
  std::vector<Format> formats;
  for (const Format& shape : InferShapes(sorted, SIZE_MAX)) {
    std::optional<Format> format = FromShape(shape, sorted, is_valid, Digits::kMayBeStrings);
    if (!format) continue;
    formats.push_back(*std::move(format));
    if (formats.size() == most) break;
    if (!is_valid || std::ranges::count(formats.back().fields, Field::kString, &Field::kind) == 0)
      continue;
    // A number in a narrow range can no more gain or lose a digit than a string can.
    format = FromShape(shape, sorted, is_valid, Digits::kAreNumbers);
    if (format && format->root != formats.back().root) formats.push_back(*std::move(format));
    if (formats.size() == most) break;
  }
  return formats;
}

void Observe(Format& format, Node& input) {
  Widen(format, input);
  const std::vector<bool> broken = BrokenRules(format, input);
  std::vector<Rule> kept;
  for (size_t i = 0; i < broken.size(); ++i) {
    if (!broken[i]) kept.push_back(std::move(format.rules[i]));
  }
  format.rules = std::move(kept);
}

}  // namespace crosscheck::inputs
