// Reads the words and formulas of one line of an input-format file.
#pragma once

#include <map>

#include "base/status.h"
#include "inputs/format.h"

namespace crosscheck::inputs {

// The field of each name.
using Names = std::map<std::string, int, std::less<>>;

struct Token {
  enum Kind { kEnd, kName, kNumber, kSymbol, kQuoted, kAlphabet };

  Kind kind = kEnd;
  std::string text;  // Without its quotes or brackets, but with its escapes.
  size_t column = 0;
  bool is_joined = false;  // No space stands before it.
};

// After the first failure it is at its end, and what it gives has no meaning.
class LineReader {
 public:
  LineReader(std::string_view given, const Format& format, const Names& names);

  const Token& Peek(size_t ahead = 0) const;
  Token Take();
  bool AtEnd() const { return Peek().kind == Token::kEnd; }

  // `words` are keywords or symbols, between spaces. Letter case does not matter.
  bool Sees(std::string_view words, size_t ahead = 0) const;
  bool Skip(std::string_view words);
  void Expect(std::string_view words);

  // The field of the name that comes next.
  int ReadField();
  int ReadWhole(int least, int most);
  // Without comparisons, unless they are in brackets.
  Formula ReadSum() { return ReadFormula(kRankOfSums); }
  // The rest of a condition such as `a < b or a = 0`.
  Formula ReadCondition() { return ReadFormula(1); }

  void Fail(const std::string& why) { Fail(why, Peek()); }
  void Fail(const std::string& why, const Token& at);
  void Require(const absl::Status& status, const Token& at);
  // For "... is wanted here, and not ...".
  void Want(std::string_view wanted);

  // An error starts with its column.
  const absl::Status& status() const { return status_; }

 private:
  static constexpr int kRankOfSums = 4;

  Formula ReadFormula(int least_rank);
  Formula ReadOperand();
  Formula ReadCall(const Operator& call);

  const Format& format_;
  const Names& names_;
  std::vector<Token> tokens_;  // The last is the end.
  size_t next_ = 0;
  absl::Status status_;
};

// Whether the language has a use for the word, so that it cannot name a value.
bool IsKeyword(std::string_view word);

// Takes one character, or one escape, off the front.
char TakeLetter(std::string_view& text);
std::string Unescaped(std::string_view text);

}  // namespace crosscheck::inputs
