#include "inputs/tokens.h"

#include <algorithm>
#include <set>

#include "absl/strings/ascii.h"
#include "base/strings.h"
#include "inputs/parse.h"
#include "inputs/queries.h"
#include "inputs/shapes.h"

namespace crosscheck::inputs {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr size_t kLongestPattern = 12;
constexpr size_t kMostWords = 16;
// Unless a validator says otherwise, fewer digits are a number, whatever their length equals.
constexpr size_t kShortestDigitString = 3;

bool ConsistOf(const Tokens& tokens, std::string_view letters) {
  return std::ranges::all_of(tokens, [&](std::string_view token) {
    return token.find_first_not_of(letters) == std::string_view::npos;
  });
}

int DecimalsOf(std::string_view token) {
  const size_t point = token.find('.');
  return point == std::string_view::npos ? 0 : static_cast<int>(token.size() - point - 1);
}

// 9 stands for a run of digits, and x for any other character.
std::string PatternOf(std::string_view token) {
  std::string pattern;
  for (const char c : token) {
    if (!absl::ascii_isdigit(c) || !pattern.ends_with('9'))
      pattern += absl::ascii_isdigit(c) ? '9' : 'x';
  }
  return pattern;
}

class TokenTyper {
 public:
  TokenTyper(Format shape, std::span<const std::string> examples, const IsValid& is_valid,
             Digits digits)
      : format_(std::move(shape)), examples_(examples), digits_(digits) {
    if (is_valid) allows_ = std::bind_front(&TokenTyper::Allows, this, is_valid);
  }

  Format Run() {
    Look();
    TypeLines(format_.root, false);
    Look();
    std::vector<int> numbers;
    TypeValues(format_.root, numbers);
    format_.Link();
    return std::move(format_);
  }

 private:
  bool Allows(const IsValid& is_valid, std::string_view token, std::string_view instead) const {
    std::string changed;
    for (const std::string& example : examples_) {
      if (std::less()(token.data(), example.data()) ||
          !std::less()(token.data(), example.data() + example.size()))
        continue;
      changed = example;
      changed.replace(token.data() - example.data(), token.size(), instead);
    }
    return is_valid(changed);
  }

  bool Fits(Sightings& sightings) const {
    return std::ranges::all_of(examples_, [&](const std::string& example) {
      return AddSightings(format_, example, sightings);
    });
  }

  bool Fits() const {
    Sightings unused;
    return Fits(unused);
  }

  void Look() {
    sightings_.assign(format_.fields.size(), {});
    Fits(sightings_);
  }

  Part NewString(Part::Kind kind) {
    Part string = {Part::kValue, format_.Add(Field::kString)};
    format_.MakeString(string);
    string.kind = kind;
    return string;
  }

  // A line of any length may be a text whose spaces matter, or one of a few kinds of query.
  void TypeLines(Part& part, bool repeated) {
    const bool is_free = part.kind == Part::kLine && part.parts.size() == 1 &&
                         part.parts[0].kind == Part::kRepeat && !part.parts[0].tie.is_set();
    if (!is_free) {
      if (repeated && allows_ && IsRecord(part))
        return MakeChoice(part, QueriesOfOneLength(part, sightings_, allows_));
      for (Part& inner : part.parts) TypeLines(inner, repeated || part.kind == Part::kRepeat);
      return;
    }
    const Tokens lines = sightings_[part.parts[0].field];
    if (std::ranges::any_of(lines, [](std::string_view line) {
          return line.starts_with(' ') || Contains(Trim(line), "  ");
        })) {
      part.parts[0] = NewString(Part::kText);
      return;
    }
    if (repeated) MakeChoice(part, QueriesOfManyLengths(lines));
  }

  // A line of single values, none of which is a count.
  bool IsRecord(const Part& line) const {
    return line.kind == Part::kLine && std::ranges::all_of(line.parts, [&](const Part& part) {
             return part.kind == Part::kValue && !IsCountIn(format_.root, part.field);
           });
  }

  static bool IsCountIn(const Part& part, int field) {
    return part.tie.field == field || std::ranges::any_of(part.parts, [&](const Part& inner) {
             return IsCountIn(inner, field);
           });
  }

  void MakeChoice(Part& line, const Queries& queries) {
    if (queries.empty()) return;
    Part choice = {Part::kChoice, format_.Add(Field::kVariant)};
    for (const auto& [word, values] : queries) {
      format_.fields[choice.field].words.emplace_back(word);
      Part& variant = choice.parts.emplace_back(Part::kGroup);
      while (variant.parts.size() < values)
        variant.parts.push_back({Part::kValue, format_.Add(Field::kAnyToken)});
    }
    line.parts = {std::move(choice)};
  }

  // `numbers` are the whole numbers that stand before it, and not in a repeat that has ended.
  void TypeValues(Part& part, std::vector<int>& numbers) {
    const size_t before = numbers.size();
    if (part.kind == Part::kText) {
      if (TieLength(part, numbers)) counters_.insert(part.parts[0].tie.field);
    } else if (part.kind == Part::kValue) {
      TypeValue(part, numbers);
    } else {
      if (part.tie.field != kNone) counters_.insert(part.tie.field);
      for (Part& inner : part.parts) {
        TypeValues(inner, numbers);
        if (part.kind == Part::kRepeat || part.kind == Part::kChoice) numbers.resize(before);
      }
    }
  }

  void TypeValue(Part& part, std::vector<int>& numbers) {
    const Part value = part;
    const Tokens& tokens = sightings_[value.field];
    const auto all = [&](const auto& holds) { return std::ranges::all_of(tokens, holds); };
    int decimals = 0;
    for (const std::string_view token : tokens) decimals = std::max(decimals, DecimalsOf(token));
    const bool numeric = decimals <= kMostDecimals && all([&](std::string_view token) {
                           return ReadNumber(token, decimals).has_value();
                         });
    const bool one_letter = all([](std::string_view token) { return token.size() == 1; });
    if (!one_letter &&
        (!numeric || (digits_ == Digits::kMayBeStrings && ConsistOf(tokens, kDigits)))) {
      const size_t fields = format_.fields.size();
      part = NewString(Part::kToken);
      format_.fields[part.field].name = format_.fields[value.field].name;
      AddWords(format_.fields[part.field], tokens);
      if (Fits() && TieLength(part, numbers, numeric) && (!numeric || AreRows(tokens))) {
        counters_.insert(part.parts[0].tie.field);
        return;
      }
      if (!numeric) return TryPattern(part, tokens);
      part = value;
      format_.fields.resize(fields);
    }
    Field& field = format_.fields[value.field];
    field.kind = numeric ? Field::kNumber : Field::kLetter;
    field.decimals = numeric ? decimals : 0;
    field.keeps_zeros = all([&](std::string_view token) { return DecimalsOf(token) == decimals; });
    if (numeric && decimals == 0) numbers.push_back(value.field);
  }

  // Whether numbers are strings of digits, such as a grid's rows, given that an earlier number
  // equals their length.
  bool AreRows(const Tokens& tokens) const {
    const auto [shortest, longest] = std::ranges::minmax(tokens, {}, &std::string_view::size);
    if (allows_)
      return !allows_(longest, longest.substr(0, longest.size() - 1)) &&
             !allows_(longest, Cat(longest, longest.substr(0, 1)));
    const bool differ = std::ranges::count(tokens, longest) < std::ssize(tokens);
    return longest.size() >= kShortestDigitString &&
           (shortest.size() < longest.size() || (differ && ConsistOf(tokens, "01")));
  }

  static void AddWords(Field& field, const Tokens& tokens) {
    const std::set<std::string_view> words(tokens.begin(), tokens.end());
    for (const std::string_view word : words) {
      if (field.words.size() < kMostWords) field.words.emplace_back(word);
    }
  }

  // A number that counts nothing yet is the likelier one, as with the columns of a square grid.
  bool TieLength(Part& token, const std::vector<int>& numbers, bool only_plain = false) {
    std::vector<int> likeliest;
    for (const bool used : {false, true}) {
      std::copy_if(numbers.rbegin(), numbers.rend(), std::back_inserter(likeliest),
                   [&](int number) { return counters_.contains(number) == used; });
    }
    likeliest.resize(std::min<size_t>(likeliest.size(), 6));
    for (const Tie& tie : TiesTo(likeliest)) {
      // One example makes too many coincidences.
      if (!tie.is_plain() && (only_plain || examples_.size() < 2)) continue;
      token.parts[0].tie = tie;
      if (Fits()) return true;
    }
    token.parts[0].tie = {};
    return false;
  }

  void TryPattern(Part& token, const Tokens& tokens) {
    const bool are_long_numbers =
        ConsistOf(tokens, kDigits) &&
        std::ranges::none_of(tokens, [](std::string_view one) { return one.starts_with('0'); });
    if (are_long_numbers) {
      format_.rules.push_back({Rule::kLongNumber, token.field});
      return;
    }
    const std::string pattern = PatternOf(tokens.front());
    if (pattern.size() < 2 || pattern.size() > kLongestPattern || !Contains(pattern, "9") ||
        std::ranges::any_of(tokens,
                            [&](std::string_view one) { return PatternOf(one) != pattern; }))
      return;
    const Part string = std::exchange(token, {Part::kToken});
    for (const char place : pattern) {
      token.parts.push_back(
          {Part::kValue, format_.Add(place == '9' ? Field::kNumber : Field::kLetter)});
      format_.fields.back().width = 1;
    }
    Sightings seen;
    if (!Fits(seen)) {
      token = string;
      return;
    }
    for (const Part& value : token.parts) {
      const size_t width = std::ranges::min(seen[value.field], {}, &std::string_view::size).size();
      const bool padded = std::ranges::any_of(seen[value.field], [](std::string_view digits) {
        return digits.size() > 1 && digits[0] == '0';
      });
      // Minutes are padded, even if no example shows it.
      if (padded || Contains(tokens.front(), ":"))
        format_.fields[value.field].width = static_cast<int>(width);
    }
  }

  Format format_;
  std::span<const std::string> examples_;
  Digits digits_;
  AllowsToken allows_;
  Sightings sightings_;
  std::set<int> counters_;
};

}  // namespace

Format WithTokenKinds(Format shape, std::span<const std::string> examples, const IsValid& is_valid,
                      Digits digits) {
  return TokenTyper(std::move(shape), examples, is_valid, digits).Run();
}

}  // namespace crosscheck::inputs
