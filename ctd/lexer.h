// Cuts a script into tokens.
#pragma once

#include "ctd/value.h"

namespace crosscheck::ctd {

struct Token {
  enum Kind { kEnd, kKeyword, kName, kConstant, kSign };

  Kind kind = kEnd;
  std::string_view text;
  Value constant;
};

class Lexer {
 public:
  explicit Lexer(std::string_view text) : rest_(text) {}

  // Throws ScriptError.
  Token Next();

  // On which the latest token starts.
  int line() const { return line_; }

 private:
  void SkipBlanks();
  void TakeNumber(Token& token);
  std::string TakeString();
  size_t TakeWhile(std::string_view letters, size_t most = SIZE_MAX);

  std::string_view rest_;
  int line_ = 1;
  int lines_within_token_ = 0;
};

}  // namespace crosscheck::ctd
