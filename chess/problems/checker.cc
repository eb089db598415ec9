#include "chess/problems/checker.h"

#include "absl/strings/ascii.h"
#include "base/display.h"
#include "chess/board/notation.h"

namespace crosscheck {
namespace {

std::string_view Describe(TokenForm form) {
  switch (form) {
    case TokenForm::kSquare: return "a square";
    case TokenForm::kYesNo: return "YES or NO";
    case TokenForm::kInteger: return "a plain integer";
  }
  return "";
}

// Where `token` stands in `lines`, which hold a token each.
size_t FindLine(std::string_view lines, std::string_view token) {
  for (size_t start = 0; start < lines.size();) {
    const size_t end = std::min(lines.find('\n', start), lines.size());
    if (lines.substr(start, end - start) == token) return start;
    start = end + 1;
  }
  return std::string_view::npos;
}

}  // namespace

bool IsWellFormed(TokenForm form, std::string_view token) {
  const std::string lower = Lower(token);
  if (form == TokenForm::kSquare) return ParseSquare(lower).has_value();
  if (form == TokenForm::kYesNo) return lower == "yes" || lower == "no";
  if (token == "0") return true;
  if (token.starts_with('-')) token.remove_prefix(1);
  return !token.empty() && token[0] != '0' && std::ranges::all_of(token, absl::ascii_isdigit);
}

// Strikes the token from `unused`, so that a repeat is noticed.
Remark OutputChecker::Judge(std::string_view expected, const Token& token,
                            std::string& unused) const {
  const std::string_view text = token.text;
  size_t at = FindLine(unused, text);
  const bool exact = at != std::string::npos;
  if (!exact) at = FindLine(Lower(unused), Lower(text));
  if (at != std::string::npos) {
    Remark remark;
    if (!exact && !ignore_case_) {
      remark = {Fault::kLetterCase,
                Cat(Quoted(text), " differs from ", unused.substr(at, text.size()),
                    " only in letter case"),
                token.place};
    }
    unused.erase(at, text.size() + 1);
    return remark;
  }
  if (!IsWellFormed(rules_.token_form, text)) {
    return {Fault::kMalformed,
            Cat("expected ", Describe(rules_.token_form), ", but found ", Quoted(text)),
            token.place};
  }
  if (rules_.answer_tokens == 1) {
    return {Fault::kWrongValue, Cat("expected ", Trim(expected), ", but found ", text),
            token.place};
  }
  const bool repeat = FindLine(Lower(expected), Lower(text)) != std::string::npos;
  return {Fault::kWrongValue, Cat(text, repeat ? " is listed twice" : " is not part of the answer"),
          token.place};
}

Remark OutputChecker::Next(std::string_view expected) {
  std::string unused(expected);
  Remark first;
  for (size_t i = 0; i < rules_.answer_tokens; ++i) {
    const Token token = output_.Next();
    Remark remark =
        token.text.empty()
            ? Remark{Fault::kTooFew,
                     Cat("too few tokens: the output ends without ", Join(Words(unused), " ")),
                     token.place}
            : Judge(expected, token, unused);
    if (Outranks(remark.fault, first.fault)) first = std::move(remark);
    if (token.text.empty() || token.text.size() > Lexer::kMaxTokenBytes) break;
  }
  return first;
}

Remark OutputChecker::Finish() {
  const Token token = output_.Next();
  if (token.text.empty()) return {};
  return {Fault::kTooMany, Cat("too many tokens: ", Quoted(token.text), " follows the last answer"),
          token.place};
}

}  // namespace crosscheck
