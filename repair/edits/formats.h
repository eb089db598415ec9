// A string literal as a format: text, with places for values between.
#pragma once

#include <optional>

#include "repair/edits/outline.h"

namespace crosscheck::edits {

struct FormatString {
  // Nothing for any other token, or for a literal of several lines.
  static std::optional<FormatString> At(const Outline& outline, int token);

  // With its quotes.
  std::string Written() const;
  // Plain text as it must be written here.
  std::string Escaped(std::string_view text) const;

  char quote = '"';
  std::vector<std::string> texts;   // As they are written. One more than the fields.
  std::vector<std::string> fields;  // Such as %5d or {x:.2f}.
};

// The field with another form, such as ".2" or "02". It stays as it is if it is for no such number.
std::string WithDecimals(const std::string& field, int decimals);
std::string WithZerosInFront(const std::string& field, size_t width);

}  // namespace crosscheck::edits
