#include "task/output_pieces.h"

#include <charconv>
#include <cmath>

#include "absl/strings/ascii.h"
#include "base/strings.h"

namespace crosscheck {
namespace {

bool IsLetter(char c) { return absl::ascii_isalpha(c) || !absl::ascii_isascii(c); }

bool HasDigitAt(std::string_view text, size_t at) {
  return at < text.size() && absl::ascii_isdigit(text[at]);
}

size_t EndOfNumber(std::string_view text, size_t at) {
  const auto skip_digits_after = [&](std::string_view mark) {
    if (!text.substr(at).starts_with(mark) || !HasDigitAt(text, at + mark.size())) return;
    for (at += mark.size(); HasDigitAt(text, at);) ++at;
  };
  for (const std::string_view mark : {"-", "", ".", "e+", "e-"}) skip_digits_after(mark);
  return at;
}

// Exact, however long it is.
std::pair<bool, std::string_view> SignAndDigits(std::string_view integer) {
  const std::string_view digits =
      integer.substr(std::min(integer.find_first_not_of("-0"), integer.size()));
  return {integer.starts_with('-') && !digits.empty(), digits};
}

template <class Number>
Number NumberIn(std::string_view text) {
  Number number = 0;
  std::from_chars(text.begin() + (text.starts_with('+') ? 1 : 0), text.end(), number);
  return number;
}

}  // namespace

int OutputPiece::decimals() const {
  const size_t end = std::min(text.find('e'), text.size());
  const size_t point = text.find('.');
  return (point < end ? static_cast<int>(end - point - 1) : 0) -
         (end < text.size() ? NumberIn<int16_t>(text.substr(end + 1)) : 0);
}

std::vector<OutputPiece> PiecesOf(std::string_view text) {
  std::vector<OutputPiece> pieces;
  for (size_t at = 0, end = 1, line = 0; at < text.size(); at = end++) {
    line += text[at] == '\n' ? 1 : 0;
    if (absl::ascii_isspace(text[at])) continue;
    const bool is_sign =
        text[at] == '-' && HasDigitAt(text, end) && (at == 0 || !absl::ascii_isalnum(text[at - 1]));
    OutputPiece::Kind kind = OutputPiece::kMark;
    if (is_sign || HasDigitAt(text, at)) {
      kind = OutputPiece::kNumber;
      end = EndOfNumber(text, at);
    } else if (IsLetter(text[at])) {
      kind = OutputPiece::kWord;
      while (end < text.size() && (IsLetter(text[end]) || HasDigitAt(text, end))) ++end;
    }
    pieces.push_back({kind, text.substr(at, end - at), at, line});
  }
  return pieces;
}

bool IsSameNumber(const OutputPiece& a, const OutputPiece& b) {
  if (a.kind != OutputPiece::kNumber || b.kind != OutputPiece::kNumber) return false;
  if (a.decimals() == 0 && b.decimals() == 0) return SignAndDigits(a.text) == SignAndDigits(b.text);
  constexpr double kHalf = 0.50001;
  return std::abs(NumberIn<double>(a.text) - NumberIn<double>(b.text)) <=
         kHalf * std::pow(10.0, -std::min(a.decimals(), b.decimals()));
}

std::optional<bool> YesOrNo(std::string_view word) {
  static const std::vector<std::string_view> yes = Words("yes true possible sim si oui ja da tak");
  static const std::vector<std::string_view> no =
      Words("no not false impossible nao não non nein nej net nie");
  const std::string lower = Lower(word);
  if (IsOneOf(lower, yes)) return true;
  return IsOneOf(lower, no) ? std::optional(false) : std::nullopt;
}

}  // namespace crosscheck
