// A source's tokens, with its brackets matched and its variables found. It is a guess and no parse:
// a wrong guess costs an edit that does not build.
#pragma once

#include <map>
#include <string>

#include "toolchain/lexer.h"

namespace crosscheck::edits {

using lexing::Among, lexing::Lex, lexing::Syntax, lexing::SyntaxOf, lexing::Token,
    lexing::TokenKind;

inline constexpr int kNoToken = -1;

// Of tokens, without `end`.
struct Range {
  int first = 0;
  int end = 0;
};

struct Variable {
  std::vector<int> declarations;
  std::vector<int> uses;
  bool is_indexed = false;
  bool has_members = false;
};

// Tokens are named by their numbers. Any number may be asked about.
class Outline {
 public:
  // `source` must outlive it.
  Outline(std::string_view source, const Syntax& syntax);

  int size() const { return static_cast<int>(tokens_.size()); }
  const Token& token(int i) const { return At(i).token; }
  // In lower case where the language ignores case.
  const std::string& text(int i) const { return At(i).text; }
  bool Is(int i, std::string_view list) const { return Among(text(i), list); }

  // The other bracket of a pair, the < and > of a template included.
  int partner(int i) const { return At(i).partner; }
  // The innermost (, [ or { that is open there.
  int parent(int i) const { return At(i).parent; }
  // The next token, or the one after the brackets that open here.
  int Skip(int i) const { return std::max(i, partner(i)) + 1; }

  // The first of `list` at the depth of `first`, or `end`.
  int Find(int first, int end, std::string_view list) const;

  // The name or literal, with its members, calls and indices, that starts or ends there.
  Range OperandFrom(int first) const;
  Range OperandTo(int last) const;

  std::string_view TextOf(Range range) const;
  // Of the token's line.
  std::string_view IndentOf(int i) const;
  // As against a token after a comment, or after a string of several lines.
  bool IsFirstOnLine(int i) const { return IndentOf(i).end() == source.begin() + token(i).begin; }
  // Whether a statement without a semicolon ends before `next`.
  bool EndsAtNewline(int next) const;

  bool IsName(int i) const;
  bool EndsValue(int i) const;
  bool StartsLine(int i) const { return token(i).line != token(i - 1).line; }
  bool IsDeclared(int i) const { return At(i).is_declared; }
  // The last word of the type with which it is declared here, if that is known.
  int type(int i) const { return At(i).type; }
  // Null unless the token stands for one.
  const Variable* VariableAt(int i) const;
  const std::map<std::string, Variable>& variables() const { return variables_; }

  std::string_view source;
  const Syntax& syntax;

 private:
  struct Entry {
    Token token;
    std::string text;
    int partner = kNoToken;
    int parent = kNoToken;
    int type = kNoToken;
    bool is_declared = false;
  };

  const Entry& At(int i) const { return i >= 0 && i < size() ? tokens_[i] : nothing_; }
  void MatchBrackets();
  void MatchTemplate(int open);
  int TypeBefore(int name) const;
  void DeclareTyped(int name);
  bool IsBound(int name) const;
  bool IsMemberOrCall(int i) const;

  std::vector<Entry> tokens_;
  Entry nothing_;
  std::map<std::string, Variable> variables_;
};

}  // namespace crosscheck::edits
