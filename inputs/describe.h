// Writes a format in the language of docs/input-format.md. All text is printable.
#pragma once

#include "inputs/format.h"

namespace crosscheck::inputs {

// A row for each line of the format, with what is known of its values. For example:
//   n m       n 2..1000; m 0..5000
//   m times:
//     a b     a 1..n; b 1..n, not a
// ReadFormat makes a format of it that allows the same inputs, and is described alike.
std::string Describe(const Format& format);

// Gives each value a name of its own. A string's letters share its name, and a length is called
// such as "len(s)".
Format WithNames(Format format);

// These need names.
std::string RangeText(const Format& format, int field);
std::string RuleText(const Format& format, const Rule& rule);

std::string LengthText(const Format& format, const Formula& length);

// With escapes, between double quotes.
std::string QuotedWord(std::string_view word);
// Such as [a-z].
std::string AlphabetText(std::string_view alphabet);

}  // namespace crosscheck::inputs
