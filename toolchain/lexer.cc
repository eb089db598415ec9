#include "toolchain/lexer.h"

#include "absl/strings/ascii.h"
#include "base/strings.h"

namespace crosscheck::lexing {
namespace {

constexpr std::string_view kLongSymbols =
    ">>>= <<= >>= === !== >>> **= //= ..= ..< ... <=> == != <= >= <> && || ++ -- += -= *= /= %= &= "
    "|= ^= << >> -> => :: := ** // .. !!";

class Lexer {
 public:
  Lexer(std::string_view source, const Syntax& syntax) : source_(source), syntax_(syntax) {}

  std::vector<Token> Run() {
    while (at_ < source_.size()) {
      if (source_[at_] == '\n' && !IsJoined(at_)) in_directive_ = in_macro_ = false;
      if (absl::ascii_isspace(source_[at_]) || source_[at_] == '\\') {
        MoveTo(at_ + 1);
      } else if (const size_t end = CommentEnd(); end != at_) {
        MoveTo(end);
      } else if (syntax_.has_preprocessor && source_[at_] == '#' && !in_directive_) {
        StartDirective();
      } else {
        TakeToken();
      }
    }
    return std::move(tokens_);
  }

 private:
  bool IsAt(size_t place, std::string_view text) const {
    return source_.substr(std::min(place, source_.size())).starts_with(text);
  }
  bool IsInWord(char c) const {
    return absl::ascii_isalnum(c) || c == '_' || static_cast<unsigned char>(c) >= 0x80 ||
           (c == '$' && syntax_.language == "java");
  }

  char CharAt(size_t place) const { return place < source_.size() ? source_[place] : '\0'; }
  size_t After(std::string_view text, size_t from) const {
    return std::min(source_.find(text, from), source_.size() - text.size()) + text.size();
  }

  void MoveTo(size_t end) {
    for (end = std::min(end, source_.size()); at_ < end; ++at_) line_ += source_[at_] == '\n';
  }

  bool IsJoined(size_t newline) const {
    const std::string_view before = source_.substr(0, newline);
    return syntax_.has_preprocessor && (before.ends_with('\\') || before.ends_with("\\\r"));
  }

  size_t CommentEnd() const {
    size_t end = at_;
    if (std::ranges::any_of(line_comments_, [&](auto mark) { return IsAt(at_, mark); })) {
      while (end < source_.size() && (source_[end] != '\n' || IsJoined(end))) ++end;
      return end;
    }
    for (size_t i = 0; i < block_comments_.size() && end == at_; i += 2) {
      const std::string_view open = block_comments_[i];
      const std::string_view close = block_comments_[i + 1];
      for (int depth = 0; end < source_.size() && (depth > 0 || end == at_);) {
        const bool opens = IsAt(end, open) && (depth == 0 || syntax_.comments_nest);
        const bool closes = !opens && IsAt(end, close);
        if (depth == 0 && !opens) break;
        depth += opens - closes;
        end += opens ? open.size() : closes ? close.size() : 1;
      }
    }
    return end;
  }

  void StartDirective() {
    const size_t name = std::min(source_.find_first_not_of(" \t", at_ + 1), source_.size());
    in_directive_ = true;
    in_macro_ = IsAt(name, "define");
    // People comment code out with it.
    MoveTo(IsAt(name, "if 0") ? After("\n#e", name) : in_macro_ ? name + 6 : name);
  }

  // The place itself when no string starts there.
  size_t StringEnd() const {
    if (syntax_.has_preprocessor && IsAt(at_, "R\"")) {
      const size_t open = After("(", at_);
      const std::string close = Cat(")", source_.substr(at_ + 2, open - at_ - 3), "\"");
      return close.size() < source_.size() ? After(close, open) : source_.size();
    }
    const auto quote = std::ranges::find_if(quotes_, [&](auto mark) { return IsAt(at_, mark); });
    if (quote == quotes_.end()) return PatternEnd();
    const bool is_rust = syntax_.language == "rust";
    const bool is_lifetime = CharAt(at_ + 2) != '\'' && absl::ascii_isalpha(CharAt(at_ + 1));
    if (is_rust && *quote == "'" && is_lifetime) return at_;
    const bool is_verbatim = at_ > 0 && source_[at_ - 1] == '@';
    const bool is_raw = is_verbatim || Among(*quote, syntax_.raw_quotes);
    const bool spans_lines = quote->size() > 1 || *quote == "`" || is_verbatim || is_rust;
    size_t end = at_ + quote->size();
    for (; end < source_.size() && !IsAt(end, *quote); ++end) {
      if (source_[end] == '\n' && !spans_lines) return end;
      if (source_[end] == '\\' && !is_raw) ++end;
    }
    return end + quote->size();
  }

  // JavaScript's /.../ stands where a value would.
  size_t PatternEnd() const {
    if (syntax_.language != "javascript" || source_[at_] != '/' || tokens_.empty() ||
        !Among(tokens_.back().text, "( , = : [ ! && || ? return"))
      return at_;
    size_t end = at_ + 1;
    while (end < source_.size() && source_[end] != '/' && source_[end] != '\n')
      end += source_[end] == '\\' ? 2 : 1;
    return end + 1;
  }

  size_t NumberEnd() const {
    for (size_t end = at_ + 1;; ++end) {
      const char c = CharAt(end);
      const char next = CharAt(end + 1);
      const bool is_point = c == '.' && next != '.' && !absl::ascii_isalpha(next);
      const bool is_in_exponent =
          (c == '-' || c == '+') && (source_[end - 1] | 0x20) == 'e' && !IsAt(at_, "0x");
      const bool is_separator = c == '\'' && syntax_.has_preprocessor && absl::ascii_isdigit(next);
      if (!IsInWord(c) && !is_point && !is_in_exponent && !is_separator) return end;
    }
  }

  void TakeToken() {
    TokenKind kind = TokenKind::kString;
    size_t end = StringEnd();
    if (end == at_ && absl::ascii_isdigit(source_[at_])) {
      kind = TokenKind::kNumber;
      end = NumberEnd();
    } else if (end == at_ && IsInWord(source_[at_])) {
      kind = TokenKind::kWord;
      while (IsInWord(CharAt(end))) ++end;
    } else if (end == at_) {
      kind = TokenKind::kSymbol;
      const auto symbol = std::ranges::find_if(symbols_, [&](auto one) { return IsAt(at_, one); });
      end += symbol == symbols_.end() ? 1 : symbol->size();
    }
    if (!in_directive_ || in_macro_)
      tokens_.push_back({kind, source_.substr(at_, end - at_), at_, line_, in_macro_});
    MoveTo(end);
  }

  std::string_view source_;
  const Syntax& syntax_;
  std::vector<std::string_view> line_comments_ = Words(syntax_.line_comments);
  std::vector<std::string_view> block_comments_ = Words(syntax_.block_comments);
  std::vector<std::string_view> quotes_ = Words(syntax_.quotes);
  std::vector<std::string_view> symbols_ = Words(kLongSymbols);
  size_t at_ = 0;
  int line_ = 1;
  bool in_directive_ = false;
  bool in_macro_ = false;
  std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> Lex(std::string_view source, const Syntax& syntax) {
  return Lexer(source, syntax).Run();
}

bool Among(std::string_view word, std::string_view list) {
  for (size_t begin = 0; begin < list.size();) {
    const size_t end = std::min(list.find(' ', begin), list.size());
    if (list.substr(begin, end - begin) == word) return true;
    begin = end + 1;
  }
  return false;
}

}  // namespace crosscheck::lexing
