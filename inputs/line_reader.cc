#include "inputs/line_reader.h"

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "base/display.h"
#include "base/unicode.h"

namespace crosscheck::inputs {
namespace {

size_t LengthWhile(std::string_view text, size_t from, bool (*belongs)(unsigned char)) {
  while (from < text.size() && (belongs(text[from]) || text[from] == '_')) ++from;
  return from;
}

size_t LengthOfNumber(std::string_view text) {
  size_t length = LengthWhile(text, 0, absl::ascii_isdigit);
  // As in 200,000.
  for (const bool is_short = length <= 3;
       is_short && text.substr(length).starts_with(',') &&
       LengthWhile(text, length + 1, absl::ascii_isdigit) == length + 4;)
    length += 4;
  for (const std::string_view marks : {".", "eE"}) {
    if (length + 1 < text.size() && Contains(marks, text.substr(length, 1)) &&
        absl::ascii_isdigit(text[length + 1]))
      length = LengthWhile(text, length + 1, absl::ascii_isdigit);
  }
  return length;
}

// As they are pasted from a statement, or as an editor replaces them.
std::string WithPlainSigns(std::string_view line) {
  static const std::map<char32_t, std::string_view> signs = {
      {U'≤', "<="}, {U'≥', ">="}, {U'≠', "!="}, {U'−', "-"},  {U'–', "-"}, {U'×', "*"},
      {U'·', "*"},  {U'⋅', "*"},  {U'…', ".."}, {U'“', "\""}, {U'”', "\""}};
  std::string plain;
  while (!line.empty()) {
    const Character next = FirstCharacter(line);
    plain += !next.valid                 ? line.substr(0, 1)
             : signs.contains(next.code) ? signs.at(next.code)
             : IsUnusualSpace(next.code) ? " "
                                         : line.substr(0, next.bytes);
    line.remove_prefix(next.bytes);
  }
  return plain;
}

}  // namespace

LineReader::LineReader(std::string_view given, const Format& format, const Names& names)
    : format_(format), names_(names) {
  const std::string line = WithPlainSigns(given);
  size_t end = 0;
  for (size_t at = 0; (at = line.find_first_not_of(" \t", at)) < line.size() && line[at] != '#';
       at = end) {
    const std::string_view rest = std::string_view(line).substr(at);
    Token token = {Token::kSymbol, "", at + 1, at == end && at > 0};
    size_t length =
        IsOneOf(rest.substr(0, 2), std::array{"..", "<=", ">=", "!=", "==", "&&", "||", "**"})
            ? 2
            : FirstCharacter(rest).bytes;
    const bool opens_list = token.is_joined && tokens_.back().kind != Token::kSymbol &&
                            Lower(tokens_.back().text) != "of";
    if (absl::ascii_isalpha(rest[0])) {
      token.kind = Token::kName;
      length = LengthWhile(rest, 0, absl::ascii_isalnum);
    } else if (absl::ascii_isdigit(rest[0])) {
      token.kind = Token::kNumber;
      length = LengthOfNumber(rest);
    } else if (rest[0] == '"' || (rest[0] == '[' && !opens_list)) {
      token.kind = rest[0] == '"' ? Token::kQuoted : Token::kAlphabet;
      const char close = rest[0] == '"' ? '"' : ']';
      while (length < rest.size() && rest[length] != close) length += rest[length] == '\\' ? 2 : 1;
      if (length++ >= rest.size()) {
        status_ = BadInput(at + 1, ": this ", rest.substr(0, 1), " is never closed");
        tokens_.clear();
        break;
      }
    }
    token.text = token.kind >= Token::kQuoted ? rest.substr(1, length - 2) : rest.substr(0, length);
    if (token.kind == Token::kNumber)
      std::erase_if(token.text, [](char sign) { return sign == ',' || sign == '_'; });
    static const std::map<std::string, std::string> usual = {
        {"==", "="}, {"&&", "and"}, {"||", "or"}, {"**", "^"}};
    if (token.kind == Token::kSymbol && usual.contains(token.text))
      token.text = usual.at(token.text);
    tokens_.push_back(std::move(token));
    end = at + length;
  }
  tokens_.push_back({.column = end + 1});
}

const Token& LineReader::Peek(size_t ahead) const {
  return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

Token LineReader::Take() {
  Token token = Peek();
  next_ += AtEnd() ? 0 : 1;
  return token;
}

bool LineReader::Sees(std::string_view words, size_t ahead) const {
  for (; !words.empty(); ++ahead) {
    const std::string_view word = words.substr(0, words.find(' '));
    const Token& token = Peek(ahead);
    if (token.kind >= Token::kQuoted || token.text.size() != word.size() ||
        !absl::EqualsIgnoreCase(token.text, ForAbseil(word)))
      return false;
    words.remove_prefix(std::min(words.size(), word.size() + 1));
  }
  return true;
}

bool LineReader::Skip(std::string_view words) {
  const bool sees = Sees(words);
  next_ += sees ? Words(words).size() : 0;
  return sees;
}

void LineReader::Expect(std::string_view words) {
  if (!Skip(words)) Want(Quoted(words));
}

void LineReader::Fail(const std::string& why, const Token& at) {
  status_.Update(BadInput(at.column, ": ", why));
  next_ = tokens_.size() - 1;
}

void LineReader::Require(const absl::Status& status, const Token& at) {
  if (!status.ok()) Fail(MessageOf(status), at);
}

void LineReader::Want(std::string_view wanted) {
  Fail(Cat(wanted, " is wanted here", AtEnd() ? "" : ", and not " + Quoted(Peek().text)));
}

int LineReader::ReadField() {
  const auto named = names_.find(Peek().text);
  if (Peek().kind == Token::kName && named != names_.end()) return (Take(), named->second);
  if (Sees("tree") || Sees("simple") || Sees("connected"))
    Fail("name the ends of the edges first, as in `(u, v) tree on 1..n`");
  if (Peek().kind != Token::kName || IsKeyword(Peek().text)) Want("a number or a name");
  Fail(Cat("no value before this is called ", Quoted(Peek().text),
           Sees("i") ? "; an item's place is `index`" : ""));
  return kNone;
}

int LineReader::ReadWhole(int least, int most) {
  int number = 0;
  if (absl::SimpleAtoi(Peek().text, &number) && number >= least && number <= most)
    return (Take(), number);
  Want(Cat("a number from ", least, " to ", most));
  return least;
}

Formula LineReader::ReadFormula(int least_rank) {
  Formula left = ReadOperand();
  for (bool compared = false;;) {
    const bool reversed = Sees(">") || Sees(">=");
    // In 2n and n(n-1), the sign is left out.
    const bool implied = Peek().is_joined && (Peek().kind == Token::kName || Sees("("));
    const auto next = std::ranges::find_if(Operators(), [&](const Operator& one) {
      return one.rank > 0 && (reversed  ? one.text == (Sees(">") ? "<" : "<=")
                              : implied ? one.op == Formula::kMultiply
                                        : Sees(one.text));
    });
    if (next == Operators().end() || next->rank < least_rank) return left;
    const bool compares = next->op >= Formula::kLess && next->op <= Formula::kDiffers;
    if (std::exchange(compared, compares) && compares)
      Fail("within brackets, `and` or `or`, compare only two things at a time");
    if (!implied) Take();
    Formula right = ReadFormula(next->rank + (next->op == Formula::kPower ? 0 : 1));
    if (reversed) std::swap(left, right);
    left = Formula::Of(next->op, {std::move(left), std::move(right)});
  }
}

Formula LineReader::ReadCall(const Operator& call) {
  Formula result = ReadCondition();
  if (call.parts == 1) return Formula::Of(call.op, {std::move(result)});
  if (!Sees(",")) Want("\",\"");
  while (Skip(",")) result = Formula::Of(call.op, {std::move(result), ReadCondition()});
  return result;
}

Formula LineReader::ReadOperand() {
  const auto closed = [&](Formula inner) {
    Expect(")");
    return inner;
  };
  if (Skip("(")) return closed(ReadCondition());
  if (Skip("-")) {
    constexpr int kRankOfPowers = 6;
    return Formula::Of(Formula::kMultiply, {Formula::Of(-1), ReadFormula(kRankOfPowers)});
  }
  if (Peek().kind == Token::kNumber)
    return Formula::Of(std::min(std::strtold(Take().text.c_str(), nullptr), Interval::kOpen));
  if (Skip("index")) return {Formula::kIndex};
  for (const Operator& call : Operators()) {
    if (call.rank == 0 && Skip(Cat(call.text, " ("))) return closed(ReadCall(call));
  }
  const bool looks_back = Skip("previous (");
  const bool measures = !looks_back && Skip("len (");
  const Token name = Peek();
  int field = ReadField();
  if (field == kNone) return {};
  if (measures) {
    const Field& facts = format_.fields[field];
    const bool is_in_list =
        facts.repeat != kNone && format_.PartOf(facts.repeat).parts[0].field == field;
    if (facts.kind != Field::kString && !is_in_list) {
      Fail(Cat(name.text, " is no string or list, so it has no length"), name);
      return {};
    }
    field = facts.kind == Field::kString ? format_.PartOf(field).length() : facts.repeat;
  }
  const Formula value = {looks_back ? Formula::kPrevious : Formula::kField, 1, field};
  return looks_back || measures ? closed(value) : value;
}

bool IsKeyword(std::string_view word) {
  const std::string lower = Lower(word);
  return IsOneOf(lower, Words("above acyclic at below blank connected decimal decimals digit "
                              "digits distinct even exactly forest format in index last len "
                              "letters odd of on one parents permutation previous simple sorted "
                              "times tree where")) ||
         std::ranges::count(Operators(), lower, &Operator::text) > 0;
}

char TakeLetter(std::string_view& text) {
  size_t length = text[0] == '\\' && text.size() > 1 ? 2 : 1;
  char letter = text[length - 1];
  if (int code = 0; length == 2 && letter == 'x' && text.size() >= 4 &&
                    absl::SimpleHexAtoi(ForAbseil(text.substr(2, 2)), &code)) {
    letter = static_cast<char>(code);
    length = 4;
  }
  text.remove_prefix(length);
  return letter;
}

std::string Unescaped(std::string_view text) {
  std::string letters;
  while (!text.empty()) letters += TakeLetter(text);
  return letters;
}

}  // namespace crosscheck::inputs
