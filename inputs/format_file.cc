#include "inputs/format_file.h"

#include "base/display.h"
#include "base/unicode.h"
#include "inputs/bounds.h"
#include "inputs/describe.h"
#include "inputs/notes.h"

namespace crosscheck::inputs {
namespace {

constexpr int kFormatVersion = 1;
constexpr size_t kLongestFormatLine = 4000;
constexpr size_t kMostFields = 400;
constexpr size_t kMostRules = 4000;
constexpr size_t kDeepestBlock = 8;

class FormatReader {
 public:
  absl::Status Read(std::string_view bytes) {
    if (bytes.size() > kLargestFormatFile)
      return BadInput("1:1: the file is larger than the limit of ", kLargestFormatFile >> 10,
                      " KiB");
    const std::string text = PlainText(bytes);
    for (const std::string_view row : Lines(text)) {
      ++number_;
      if (row.size() > kLongestFormatLine && !Trim(row).starts_with('#'))
        return BadInput(number_, ":1: the line is longer than the limit of ", kLongestFormatLine,
                        " bytes");
      LineReader line(row, format, names_);
      if (!line.AtEnd()) ReadRow(line, IndentOf(row.substr(0, line.Peek().column - 1)));
      if (!line.status().ok()) return BadInput(number_, ":", MessageOf(line.status()));
      places_.resize(format.fields.size(), Cat(number_, ":1"));
    }
    if (format.root.parts.empty()) return BadInput("1:1: the file describes no line of input");
    if (blocks_.back().is_empty)
      return BadInput(blocks_.back().line, ":1: an indented line must follow this one");
    return absl::OkStatus();
  }

  absl::Status CheckRanges() {
    DeriveBounds(format);
    const Format named = WithNames(format);
    for (const Part* part : format.Parts()) {
      Field& field = format.fields[part->field];
      if ((field.kind != Field::kNumber && field.kind != Field::kLength) || part->tie.is_set())
        continue;
      const std::string& name = named.fields[part->field].name;
      const std::string place = places_[part->field] + ": ";
      if ((field.guessed_least && field.least == kLargestNumber) ||
          (field.guessed_most && field.most == -kLargestNumber))
        return BadInput(place, name, " needs a range, as in `", name, " 1..100`");
      if (field.counts) field.least = std::max<int64_t>(field.least, 0);
      if (field.least > field.most)
        return BadInput(place, "the range of ", name, " is empty: ", RangeText(named, part->field));
    }
    return absl::OkStatus();
  }

  // What could be written, but not read back.
  absl::Status CheckSpelling(const Part& part) const {
    for (size_t i = 0; i < part.parts.size(); ++i) {
      RETURN_IF_ERROR(CheckSpelling(part.parts[i]));
      if (part.kind == Part::kLine && part.parts[i].kind == Part::kText &&
          i + 1 < part.parts.size())
        return BadInput(places_[part.parts[i].field], ": a string with spaces must end its line");
      if (part.kind == Part::kRepeat && part.parts[i].kind == Part::kText)
        return BadInput(places_[part.parts[i].field], ": strings with spaces cannot be a list");
      if (part.kind != Part::kToken || part.field != kNone) continue;
      const Field& value = format.fields[part.parts[i].field];
      if (value.kind != Field::kNumber) continue;
      const Field* next =
          i + 1 < part.parts.size() ? &format.fields[part.parts[i + 1].field] : nullptr;
      if (value.least < 0 || value.decimals > 0 ||
          (next != nullptr && (next->kind == Field::kNumber ||
                               next->alphabet.find_first_of("0123456789") != std::string::npos)))
        return BadInput(places_[part.parts[i].field],
                        ": within a token, a number has only digits, and no digit may follow it");
    }
    return absl::OkStatus();
  }

  absl::Status CheckLetters() const {
    for (const Rule& rule : format.rules) {
      const Field& field = format.fields[rule.field];
      const std::string letter(1, static_cast<char>(rule.offset));
      if (rule.kind == Rule::kOnce && !Contains(field.alphabet, letter))
        return BadInput(places_[rule.field], ": ", QuotedWord(letter), " is not in ",
                        AlphabetText(field.alphabet));
      if (rule.kind == Rule::kLongNumber &&
          format.fields[format.PartOf(rule.field).letter()].alphabet.find_first_not_of(
              "0123456789") != std::string::npos)
        return BadInput(places_[rule.field], ": a number has only digits");
    }
    return absl::OkStatus();
  }

  Format format;

 private:
  struct Block {
    size_t line = 0;
    std::optional<size_t> indent;  // Of its rows.
    bool is_choice = false;
    bool is_empty = true;
  };

  static size_t IndentOf(std::string_view spaces) {
    return spaces.size() + 3 * std::ranges::count(spaces, '\t');
  }

  // The group, or the choice, to which the next row belongs.
  Part& Body() { return format.OpenBlock(blocks_.size() - 1); }

  void ReadRow(LineReader& line, size_t indent) {
    if (format.root.parts.empty() && line.Skip("format")) {
      line.Skip(":");
      if (line.Peek().text != Cat(kFormatVersion))
        return line.Fail(Cat("this crosscheck reads only format ", kFormatVersion));
      line.Take();
      return line.AtEnd() ? void() : line.Want("the end of the line");
    }
    if (!blocks_.back().indent) {
      if (blocks_.size() > 1 && indent <= blocks_[blocks_.size() - 2].indent)
        return line.Fail("this line must be indented under the one before it");
      blocks_.back().indent = indent;
    }
    while (blocks_.size() > 1 && indent < blocks_.back().indent && !blocks_.back().is_empty)
      blocks_.pop_back();
    if (StartsNotes(line, 0) && !blocks_.back().is_choice && !EndsInTimes(line))
      return ReadNotes(line, format, names_, kNone);
    if (indent != blocks_.back().indent) return line.Fail("this indent matches no line before it");
    if (format.fields.size() > kMostFields || format.rules.size() > kMostRules ||
        blocks_.size() > kDeepestBlock)
      return line.Fail(Cat("a format may have ", kMostFields, " values, ", kMostRules,
                           " rules and ", kDeepestBlock, " levels"));
    blocks_.back().is_empty = false;
    if (blocks_.back().is_choice) return ReadVariant(line);
    if (line.Skip("last line")) return ReadEnding(line);
    if (!format.ending.empty() || EndsOpen(format.root))
      return line.Fail("nothing can follow the last line, or lines that no number counts");
    if (line.Sees("one of :") || EndsInTimes(line)) return OpenBlock(line);
    Part& values = Body().parts.emplace_back(Part::kLine);
    if (!line.Skip("blank line")) return ReadValues(line, values);
    if (!line.AtEnd()) line.Want("the end of the line");
  }

  // With a block of lines that goes on to the end of the input, and is complete.
  bool EndsOpen(const Part& root) const {
    return blocks_.size() == 1 && !root.parts.empty() && root.parts.back().kind == Part::kRepeat &&
           !root.parts.back().tie.is_set();
  }

  static bool EndsInTimes(const LineReader& line) {
    size_t i = 0;
    while (line.Peek(i).kind != Token::kEnd && !line.Sees("times", i)) ++i;
    return line.Sees("times", i);
  }

  // The values of a line are new names, so its notes start at the first word that is none.
  bool StartsNotes(const LineReader& line, size_t ahead) const {
    const Token& token = line.Peek(ahead);
    if (token.kind == Token::kQuoted || line.Sees("one of :") || line.Sees("last line") ||
        line.Sees("blank line"))
      return false;
    return token.kind != Token::kName || names_.contains(token.text) || IsKeyword(token.text);
  }

  void ReadEnding(LineReader& line) {
    if (line.Peek().kind != Token::kQuoted) return line.Want("the line in quotes");
    const Token ending = line.Take();
    format.ending = Trim(Unescaped(ending.text));
    if (format.ending.empty() || Contains(format.ending, "\n") || blocks_.size() > 1)
      line.Fail("this must be one line that is not blank, and is not repeated", ending);
    if (!line.AtEnd()) line.Want("the end of the line");
  }

  void OpenBlock(LineReader& line) {
    const bool is_choice = line.Skip("one of :");
    if (is_choice) {
      Body().parts.push_back({Part::kLine, kNone, {{Part::kChoice, format.Add(Field::kVariant)}}});
    } else {
      const int repeat = AddUnknown(format, Field::kLength);
      Body().parts.push_back({Part::kRepeat, repeat, {{Part::kGroup}}});
      format.Link();
      const Token start = line.Peek();
      ReadLength(line, format, repeat);
      if (blocks_.size() > 1 && !Body().parts.back().tie.is_set())
        line.Fail("within another block, a number must say how many times", start);
      line.Expect("times");
      line.Skip(":");
    }
    if (!line.AtEnd()) line.Want("the end of the line");
    blocks_.push_back({.line = number_, .is_choice = is_choice});
  }

  void ReadVariant(LineReader& line) {
    Part& choice = Body();
    const Token first = line.Take();
    const std::string word = first.kind == Token::kQuoted ? Unescaped(first.text) : first.text;
    Field& variant = format.fields[choice.field];
    if (word.empty() || word.find_first_of(" \t\r\n") != std::string::npos ||
        IsOneOf(word, variant.words))
      return line.Fail("each line here must start with a word of its own", first);
    variant.least = 0;
    variant.most = std::ssize(variant.words);
    variant.words.push_back(word);
    // Other kinds of line may use its names again.
    const Names before = names_;
    ReadValues(line, choice.parts.emplace_back(Part::kGroup));
    names_ = before;
  }

  Part NewValue(LineReader& line, const std::string& name, const Token& at) {
    const int field = AddUnknown(format);
    format.fields[field].name = name;
    places_.resize(format.fields.size(), Cat(number_, ":", at.column));
    LineReader alone(name, format, names_);
    if (StartsNotes(alone, 0) || alone.Peek().text != name)
      line.Fail(Cat(Quoted(name), " cannot be the name of a new value"), at);
    names_[name] = field;
    return {Part::kValue, field};
  }

  // Such as "{h}:{m}".
  Part ReadPattern(LineReader& line) {
    const Token pattern = line.Take();
    Part token = {Part::kToken};
    for (std::string_view rest = pattern.text; !rest.empty();) {
      const size_t close = rest.find('}');
      if (rest[0] == '{' && close != std::string_view::npos) {
        token.parts.push_back(NewValue(line, std::string(rest.substr(1, close - 1)), pattern));
        rest.remove_prefix(close + 1);
      } else {
        token.parts.push_back({Part::kValue, format.Add(Field::kLetter)});
        format.fields.back().alphabet = TakeLetter(rest);
        if (Trim(format.fields.back().alphabet).empty())
          line.Fail("a token has no spaces", pattern);
      }
      format.fields.back().width = 1;
    }
    if (token.parts.empty()) line.Fail("a token cannot be empty", pattern);
    return token;
  }

  void ReadValues(LineReader& line, Part& values) {
    const size_t names = names_.size();
    int last = kNone;
    while (!StartsNotes(line, 0) && format.fields.size() <= kMostFields) {
      if (!values.parts.empty() && values.parts.back().kind == Part::kRepeat &&
          !values.parts.back().tie.is_set())
        return line.Fail("nothing can follow a list that no number counts");
      const Token first = line.Peek();
      Part item = first.kind == Token::kQuoted ? ReadPattern(line)
                                               : NewValue(line, line.Take().text, first);
      last = item.field;
      if (!line.Sees("[")) {
        values.parts.push_back(std::move(item));
        continue;
      }
      line.Take();
      values.parts.push_back(
          {Part::kRepeat, AddUnknown(format, Field::kLength), {std::move(item)}});
      format.Link();
      ReadLength(line, format, values.parts.back().field);
      line.Expect("]");
    }
    format.Link();
    std::ignore = line.Skip(":") || line.Skip("|") || line.Skip("where");
    ReadNotes(line, format, names_, names_.size() == names + 1 ? last : kNone);
  }

  Names names_;
  std::vector<Block> blocks_ = {{.is_empty = false}};
  std::vector<std::string> places_;  // By field, where it is first named.
  size_t number_ = 0;                // Of the line.
};

}  // namespace

absl::StatusOr<Format> ReadFormat(std::string_view bytes) {
  FormatReader reader;
  RETURN_IF_ERROR(reader.Read(bytes));
  RETURN_IF_ERROR(reader.CheckRanges());
  RETURN_IF_ERROR(reader.CheckSpelling(reader.format.root));
  RETURN_IF_ERROR(reader.CheckLetters());
  return std::move(reader.format);
}

std::string FormatFileText(const Format& format, std::string_view comments) {
  std::string text = Cat("format ", kFormatVersion, "\n", Describe(format));
  if (!comments.empty()) text += "\n";
  for (const std::string_view line : Lines(comments))
    Append(text, line.empty() ? "#" : "# ", Printable(line), "\n");
  return text;
}

}  // namespace crosscheck::inputs
