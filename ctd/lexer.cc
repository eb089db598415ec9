#include "ctd/lexer.h"

#include <algorithm>
#include <utility>

#include "base/lists.h"
#include "base/strings.h"

namespace crosscheck::ctd {
namespace {

constexpr std::string_view kDigits = "0123456789";

// A keyword may follow another with no space between them, so a longer one comes first.
constexpr std::string_view kKeywords =
    "SPACE NEWLINE EOF INT FLOATP FLOAT STRING REGEX ASSERT SET UNSET REPI REP WHILEI WHILE IF "
    "ELSE END ISEOF MATCH UNIQUE INARRAY STRLEN FIXED SCIENTIFIC";

}  // namespace

size_t Lexer::TakeWhile(std::string_view letters, size_t most) {
  const size_t length =
      std::min(rest_.substr(0, most).find_first_not_of(letters), std::min(most, rest_.size()));
  rest_.remove_prefix(length);
  return length;
}

void Lexer::SkipBlanks() {
  line_ += std::exchange(lines_within_token_, 0);
  while (true) {
    TakeWhile(" \t\r");
    if (rest_.starts_with('#')) rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
    if (TakeWhile("\n", 1) == 0) return;
    line_ += rest_.empty() ? 0 : 1;
  }
}

void Lexer::TakeNumber(Token& token) {
  const std::string_view start = rest_;
  TakeWhile(kDigits);
  bool is_float = TakeWhile(".", 1) > 0;
  TakeWhile(kDigits);
  if (const std::string_view before = rest_; TakeWhile("eE", 1) > 0) {
    TakeWhile("+-", 1);
    const bool has_exponent = TakeWhile(kDigits) > 0;
    is_float |= has_exponent;
    if (!has_exponent) rest_ = before;
  }
  const std::string_view text(start.begin(), rest_.begin());
  std::optional<Value> number = is_float ? FloatFrom(text) : IntegerFrom(text);
  if (!number) throw ScriptError("the exponent is too large");
  token.constant = *std::move(number);
}

std::string Lexer::TakeString() {
  constexpr std::string_view kEscapes = "ntrbf\"\\";
  constexpr std::string_view kMeanings = "\n\t\r\b\f\"\\";
  std::string text;
  while (TakeWhile("\"", 1) == 0) {
    if (rest_.empty()) throw ScriptError("this string does not end");
    const auto* next = rest_.begin() + 1;
    const char letter = rest_.front();
    rest_.remove_prefix(1);
    if (letter == '\\' && TakeWhile("01234567", 3) > 0) {
      const int code = std::stoi(std::string(next, rest_.begin()), nullptr, 8);
      if (code > UINT8_MAX) throw ScriptError("an octal escape goes up to \\377");
      text += static_cast<char>(code);
    } else if (letter == '\\' && TakeWhile(kEscapes, 1) > 0) {
      text += kMeanings[kEscapes.find(*next)];
    } else if (letter != '\\' || TakeWhile("\n", 1) == 0) {
      text += letter;
    }
  }
  return text;
}

Token Lexer::Next() {
  static const std::vector<std::string_view> keywords = Words(kKeywords);
  SkipBlanks();
  const std::string_view start = rest_;
  if (start.empty()) return {.text = start};
  Token token = {Token::kConstant};
  const auto keyword = std::ranges::find_if(
      keywords, [&](std::string_view word) { return start.starts_with(word); });
  if (keyword != keywords.end()) {
    token.kind = Token::kKeyword;
    rest_.remove_prefix(keyword->size());
  } else if (IsOneOf(start[0], kDigits)) {
    TakeNumber(token);
  } else if (TakeWhile("abcdefghijklmnopqrstuvwxyz0123456789") > 0) {
    token.kind = Token::kName;
  } else if (TakeWhile("\"", 1) > 0) {
    token.constant = TakeString();
  } else {
    token.kind = Token::kSign;
    if (TakeWhile("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == 0)
      rest_.remove_prefix(IsOneOf(start.substr(0, 2), Words("<= >= == != && ||")) ? 2 : 1);
  }
  token.text = start.substr(0, start.size() - rest_.size());
  lines_within_token_ = static_cast<int>(std::ranges::count(token.text, '\n'));
  return token;
}

}  // namespace crosscheck::ctd
