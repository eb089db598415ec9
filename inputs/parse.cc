#include "inputs/parse.h"

#include <algorithm>
#include <deque>

#include "absl/strings/ascii.h"
#include "base/display.h"
#include "base/strings.h"
#include "inputs/describe.h"

namespace crosscheck::inputs {
namespace {

constexpr std::string_view kSpaces = " \t\r";

std::string_view TakeToken(std::string_view& rest) {
  constexpr auto kIsSpace = [](char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r';
  };
  rest.remove_prefix(std::ranges::find_if_not(rest, kIsSpace) - rest.begin());
  const std::string_view token(rest.begin(), std::ranges::find_if(rest, kIsSpace));
  rest.remove_prefix(token.size());
  return token;
}

bool IsBlank(std::string_view text) {
  return text.find_first_not_of(kSpaces) == std::string_view::npos;
}

// Rounds up or down, whichever stays within the bounds.
std::optional<int64_t> ReadRounded(std::string_view token, const Field& field) {
  const size_t end =
      std::min(token.size(), std::min(token.size(), token.find('.')) + 1 + field.decimals);
  const std::string_view surplus = token.substr(end);
  const std::optional<int64_t> number = ReadNumber(token.substr(0, end), field.decimals);
  if (!number || !std::ranges::all_of(surplus, absl::ascii_isdigit)) return std::nullopt;
  if (surplus.find_first_not_of('0') == std::string_view::npos) return number;
  const int64_t further = *number + (token[0] == '-' ? -1 : 1);
  return *number < field.least || *number > field.most ? further : *number;
}

class Parser {
 public:
  Parser(const Format& format, std::span<const std::string_view> lines, Sightings* sightings)
      : format_(format), lines_(lines), sightings_(sightings) {
    reading.values.latest.resize(format.fields.size(), kBlank);
  }

  bool Read(Node& input, int open) { return ReadPart(format_.root, input, kFile, open); }

  // After Read has failed, or has left lines.
  std::string Misfit() const {
    if (wanted_ == kNone && IsBlank(rest_) && IsBlank(token_))
      return Cat(reading.lines + 1, ": the input should have ended");
    const std::string found = Quoted(Head(Trim(token_.empty() ? rest_ : token_), 1, 40));
    if (wanted_ == kNone) return Cat(reading.lines, ": ", found, " is left over");
    const Field field = WithNames(format_).fields[wanted_];
    if (field.kind == Field::kLength) {
      const Formula length = format_.PartOf(wanted_).tie.AsFormula();
      return Cat(reading.lines, ": the input lacks the ", LengthText(format_, length), " = ",
                 RealText(Evaluate(length, reading.values)), " items that should follow");
    }
    const std::string name = field.name.empty() ? "the first word" : field.name;
    if (token_.empty()) return Cat(reading.lines, ": ", name, " is missing");
    return Cat(reading.lines, ": ", name, " is ", found, ", and should be ",
               field.kind == Field::kVariant  ? "one of " + Printable(Join(field.words, " "))
               : field.kind == Field::kLetter ? "one letter"
               : field.decimals == 0
                   ? (token_.size() > 18 ? "a whole number within 4*10^18" : "a whole number")
                   : "a number with at most " + Count(field.decimals, "decimal"));
  }

  Reading reading;
  uint64_t steps = 0;
  Listener* listener = nullptr;
  bool keeps_items = true;
  // Of the repeats that no number counts. A first pass, without a listener, finds them.
  std::deque<int64_t> open_lengths;
  size_t blank_lines = 2;  // After `lines`. Empty lists need them, though one may be missing.

 private:
  enum Level { kFile, kLine, kToken };

  bool Lacks(int field, std::string_view token = "") {
    wanted_ = field;
    token_ = token;
    return false;
  }

  bool AtEnd(Level level) const {
    if (level == kFile) return reading.lines >= lines_.size();
    return level == kLine ? IsBlank(rest_) : rest_.empty();
  }

  void See(int field, std::string_view text) {
    if (sightings_ != nullptr) (*sightings_)[field].push_back(text);
  }

  bool ReadPart(const Part& part, Node& node, Level level, int open = 0) {
    ++steps;
    switch (part.kind) {
      case Part::kValue:
        if (!ReadValue(part.field, node, level)) return false;
        if (listener != nullptr) listener->Value(part, node.number);
        return true;
      case Part::kGroup: return ReadParts(part, node, level, open);
      case Part::kRepeat: return ReadRepeat(part, node, level, open);
      case Part::kChoice: return ReadChoice(part, node);
      case Part::kLine:
        rest_ = AtEnd(kFile) ? "" : lines_[reading.lines];
        if (listener != nullptr) listener->BeginLine();
        return ++reading.lines <= lines_.size() + blank_lines && ReadParts(part, node, kLine, 0) &&
               AtEnd(kLine);
      default: return ReadToken(part, node);
    }
  }

  bool ReadParts(const Part& part, Node& node, Level level, int open) {
    node.items.resize(part.parts.size());
    for (size_t i = 0; i < part.parts.size(); ++i) {
      if (!ReadPart(part.parts[i], node.items[i], level, i + 1 == part.parts.size() ? open : 0))
        return false;
    }
    return true;
  }

  bool ReadToken(const Part& part, Node& node) {
    std::string_view after = rest_;
    const bool follows_value = !after.empty() && after.data() != lines_[reading.lines - 1].data();
    if (part.kind == Part::kText && follows_value) after.remove_prefix(1);
    rest_ = part.kind == Part::kText ? std::exchange(after, "") : TakeToken(after);
    if (part.kind != Part::kText && rest_.empty() && !MayBeEmpty(part))
      return Lacks(part.field != kNone ? part.field : part.parts[0].field);
    const std::string_view word = rest_;
    if (!ReadParts(part, node, kToken, 0)) return false;
    if (listener != nullptr && part.field != kNone) listener->EndString(part.field, word);
    return rest_.empty() ? (rest_ = after, true) : Lacks(kNone, rest_);
  }

  bool MayBeEmpty(const Part& token) const {
    if (token.field == kNone) return false;
    const Tie& tie = token.parts[0].tie;
    return tie.is_set() ? tie.LengthFor(reading.values) == 0
                        : format_.fields[token.length()].least == 0;
  }

  bool ReadValue(int number, Node& node, Level level) {
    const Field& field = format_.fields[number];
    std::string_view token;
    if (level == kLine) {
      token = TakeToken(rest_);
    } else {
      token =
          rest_.substr(0, field.kind == Field::kLetter ? 1 : rest_.find_first_not_of("0123456789"));
      rest_.remove_prefix(token.size());
    }
    if (token.empty()) return Lacks(number);
    See(number, token);
    if (field.kind == Field::kLetter) {
      node.number = static_cast<unsigned char>(token[0]);
      return token.size() == 1 || Lacks(number, token);
    }
    while (field.width > 0 && token.size() > 1 && token[0] == '0') token.remove_prefix(1);
    node.number = reading.values.latest[number] =
        (field.guessed_decimals ? ReadRounded(token, field) : ReadNumber(token, field.decimals))
            .value_or(kBlank);
    return node.number != kBlank || field.kind == Field::kAnyToken || Lacks(number, token);
  }

  bool ReadRepeat(const Part& part, Node& node, Level level, int open) {
    const bool tied = part.tie.is_set();
    if (!tied && level == kLine) See(part.field, rest_);
    const auto length = static_cast<size_t>(tied ? part.tie.LengthFor(reading.values) : 0);
    if (length > (level == kFile ? lines_.size() + blank_lines - reading.lines : rest_.size()))
      return Lacks(part.field);
    if (open == 0 && keeps_items) node.items.reserve(length);
    const size_t place = open_lengths.size();
    if (listener != nullptr) {
      listener->Value(part, tied ? static_cast<int64_t>(length) : open_lengths.front());
      if (!tied) open_lengths.pop_front();
    } else if (!tied && !keeps_items) {
      open_lengths.emplace_back();
    }
    int64_t items = 0;
    while (tied ? std::cmp_less(items, length) : !AtEnd(level)) {
      const size_t lines_before = reading.lines;
      if (keeps_items || node.items.empty()) node.items.emplace_back();
      ++items;
      if (listener != nullptr) listener->BeginItem(part.field, items);
      if (!ReadPart(part.parts[0], node.items.back(), level, std::max(0, open - 1))) return false;
      if (open > 0) return true;
      if (!tied && level == kFile && reading.lines == lines_before) return false;
      if (listener != nullptr) listener->EndItem(part.field);
    }
    if (open > 0) reading.inside = false;
    if (listener != nullptr) listener->EndRepeat(part.field);
    if (listener == nullptr && !tied && !keeps_items) open_lengths[place] = items;
    node.number = reading.values.latest[part.field] = items;
    return true;
  }

  bool ReadChoice(const Part& part, Node& node) {
    const std::vector<std::string>& words = format_.fields[part.field].words;
    const std::string_view token = TakeToken(rest_);
    node.number = std::ranges::find(words, token) - words.begin();
    if (node.number == std::ssize(words)) return Lacks(part.field, token);
    node.items.resize(1);
    return ReadPart(part.parts[node.number], node.items[0], kLine);
  }

  const Format& format_;
  std::span<const std::string_view> lines_;
  Sightings* sightings_;
  std::string_view rest_;  // Of the line or the token.
  int wanted_ = kNone;     // What could not be read, and what stood there.
  std::string_view token_;
};

// With a listener, the result has no items.
std::optional<Node> ParseWhole(const Format& format, std::string_view text, Sightings* sightings,
                               std::string* misfit, Listener* listener = nullptr) {
  std::vector<std::string_view> lines = LinesOfInput(text);
  if (!format.ending.empty()) {
    if (lines.empty() || Trim(lines.back()) != format.ending) {
      if (misfit != nullptr)
        *misfit = Cat(std::max<size_t>(1, lines.size()), ": the last line is not ",
                      Quoted(format.ending));
      return std::nullopt;
    }
    lines.pop_back();
  }
  std::deque<int64_t> open_lengths;
  const auto pass = [&](Listener* told) -> std::optional<Node> {
    Parser parser(format, lines, sightings);
    parser.blank_lines +=
        std::ranges::count(text.substr(text.find_last_not_of(" \t\r\n") + 1), '\n');
    parser.keeps_items = listener == nullptr;
    parser.listener = told;
    parser.open_lengths.swap(open_lengths);
    Node input;
    const bool fits = parser.Read(input, 0) && parser.reading.lines >= lines.size();
    parser.open_lengths.swap(open_lengths);
    if (!fits && misfit != nullptr) *misfit = parser.Misfit();
    return fits ? std::optional(std::move(input)) : std::nullopt;
  };
  const bool needs_lengths =
      listener != nullptr && std::ranges::any_of(format.Parts(), [](const Part* part) {
        return part->kind == Part::kRepeat && !part->tie.is_set();
      });
  return needs_lengths && !pass(nullptr) ? std::nullopt : pass(listener);
}

}  // namespace

std::optional<int64_t> ReadNumber(std::string_view token, int decimals) {
  const bool negative = token.starts_with('-');
  token.remove_prefix(negative ? 1 : 0);
  const std::string_view whole = token.substr(0, token.find('.'));
  const std::string_view fraction = token.substr(std::min(token.size(), whole.size() + 1));
  if (whole.empty() || (whole.size() > 1 && whole[0] == '0') || token.ends_with('.') ||
      std::cmp_greater(fraction.size(), decimals))
    return std::nullopt;
  int64_t number = 0;
  for (size_t i = 0; i < whole.size() + decimals; ++i) {
    const size_t place = i - whole.size();
    const char digit = i < whole.size()          ? whole[i]
                       : place < fraction.size() ? fraction[place]
                                                 : '0';
    if (!absl::ascii_isdigit(digit) || number > kLargestNumber / 10) return std::nullopt;
    number = 10 * number + (digit - '0');
  }
  if (number > kLargestNumber) return std::nullopt;
  return negative ? -number : number;
}

std::vector<std::string_view> LinesOfInput(std::string_view text) {
  std::vector<std::string_view> lines = Split(text, '\n');
  while (!lines.empty() && IsBlank(lines.back())) lines.pop_back();
  for (std::string_view& line : lines) line.remove_suffix(line.ends_with('\r') ? 1 : 0);
  return lines;
}

std::optional<Node> Parse(const Format& format, std::string_view text, std::string* misfit) {
  return ParseWhole(format, text, nullptr, misfit);
}

bool Scan(const Format& format, std::string_view text, Listener& listener, std::string* misfit) {
  return ParseWhole(format, text, nullptr, misfit, &listener).has_value();
}

void Walk(const Format& format, const Part& part, const Node& node, Listener& listener) {
  const bool is_repeat = part.kind == Part::kRepeat;
  if (part.kind == Part::kLine) listener.BeginLine();
  if (part.kind == Part::kValue || is_repeat) listener.Value(part, node.number);
  for (size_t i = 0; i < node.items.size(); ++i) {
    if (is_repeat) listener.BeginItem(part.field, static_cast<int64_t>(i) + 1);
    Walk(format, part.PartOf(node, i), node.items[i], listener);
    if (is_repeat) listener.EndItem(part.field);
  }
  if (is_repeat) listener.EndRepeat(part.field);
  if (part.field != kNone && format.fields[part.field].kind == Field::kString)
    listener.EndString(part.field, Spelling(node));
}

bool AddSightings(const Format& format, std::string_view text, Sightings& sightings) {
  sightings.resize(format.fields.size());
  return ParseWhole(format, text, &sightings, nullptr).has_value();
}

std::optional<Reading> ReadStart(const Format& format, std::span<const std::string_view> lines,
                                 int open, uint64_t& steps) {
  Parser parser(format, lines, nullptr);
  Node input;
  const bool fits = parser.Read(input, open);
  steps += parser.steps;
  return fits ? std::optional(std::move(parser.reading)) : std::nullopt;
}

}  // namespace crosscheck::inputs
