// Splits a source into tokens, and leaves out whatever is no code: comments, and every
// preprocessor line but the body of a macro.
#pragma once

#include <vector>

#include "toolchain/syntax.h"

namespace crosscheck::lexing {

enum class TokenKind { kWord, kNumber, kString, kSymbol };

struct Token {
  TokenKind kind = TokenKind::kSymbol;
  std::string_view text;
  size_t begin = 0;
  int line = 0;
  bool in_macro = false;

  size_t end() const { return begin + text.size(); }
};

// Any bytes will do.
std::vector<Token> Lex(std::string_view source, const Syntax& syntax);

// Whether `word` is one of the words of `list`, which has one space between each two.
bool Among(std::string_view word, std::string_view list);

}  // namespace crosscheck::lexing
