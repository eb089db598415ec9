// Cuts a sentence into words, names, numbers and signs, whether or not dollar signs mark its
// formulas.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace crosscheck::statement {

struct Token {
  enum Kind { kEnd, kWord, kName, kNumber, kSign, kQuoted };

  bool Is(std::string_view sign) const { return kind == kSign && text == sign; }
  bool is_comparison() const;

  Kind kind = kEnd;
  std::string text;          // A sign is in ASCII, such as "<=", "..." or "frac".
  std::string index;         // Of a name: "i", "n-1" or "i,j".
  int formula = 0;           // Which pair of dollar signs it stands between, from 1.
  bool is_joined = false;    // No space stands before it.
  bool is_ordinal = false;   // As in "the i-th".
  bool is_doubtful = false;  // A number that may or may not have lost a raised digit.
};

// What the statement as a whole shows of how it is written.
struct Notation {
  // For all its paragraphs, joined.
  static Notation Of(std::string_view text);

  bool marks_formulas = false;
  bool lacks_scripts = false;        // It has no raised or lowered character at all,
  bool has_lost_scripts = false;     // and shows that it once had, as "2⋅105" does.
  std::set<std::string> long_names;  // Words that stand in a chain, as in "1 <= cnt <= 5".
};

std::vector<Token> TokensOf(std::string_view sentence, const Notation& notation);

// How a LaTeX command is drawn: "≤" for "le". Empty for one that only changes the look.
std::string SignOfCommand(std::string_view command);

}  // namespace crosscheck::statement
