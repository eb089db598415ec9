// An output as its reader sees it: numbers, words and marks, whether or not spaces part them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace crosscheck {

struct OutputPiece {
  enum Kind { kNumber, kWord, kMark };

  // Of a number, after its exponent is applied.
  int decimals() const;

  Kind kind = kMark;
  std::string_view text;
  size_t begin = 0;
  size_t line = 0;
};

// A word starts with a letter, and may have digits. Any byte outside ASCII counts as a letter.
std::vector<OutputPiece> PiecesOf(std::string_view text);

// Whether both are numbers, and one is the other, perhaps rounded to fewer decimals.
bool IsSameNumber(const OutputPiece& a, const OutputPiece& b);

// True for a word such as "YES" or "possible", and false for one such as "no".
std::optional<bool> YesOrNo(std::string_view word);

}  // namespace crosscheck
