#include "repair/edits/outline.h"

#include "base/strings.h"

namespace crosscheck::edits {
namespace {

constexpr int kLongestLookAhead = 60;

constexpr std::string_view kKeywords =
    "if else elif for foreach while do switch case default when match break continue return goto "
    "throw throws try catch except finally new delete in of is not and or xor div mod then to "
    "downto until begin end repeat def fn fun func function procedure lambda class struct enum "
    "union interface namespace using typedef template typename import from package use as with "
    "let var val mut const constexpr static final public private protected extends implements "
    "operator sizeof yield global nonlocal pass assert del true false True False None null nullptr "
    "nil self this _ range instanceof typeof";

}  // namespace

Outline::Outline(std::string_view source, const Syntax& syntax) : source(source), syntax(syntax) {
  for (const Token& token : Lex(source, syntax))
    tokens_.push_back({token, syntax.ignores_case ? Lower(token.text) : std::string(token.text)});
  MatchBrackets();
  for (int i = 0; i < size(); ++i) {
    if (!IsName(i)) continue;
    if (syntax.types_come_first) DeclareTyped(i);
    if (!syntax.types_come_first && !IsMemberOrCall(i)) tokens_[i].is_declared = IsBound(i);
    if (IsDeclared(i)) variables_[text(i)].declarations.push_back(i);
  }
  for (int i = 0; i < size(); ++i) {
    if (VariableAt(i) == nullptr) continue;
    Variable& variable = variables_[text(i)];
    variable.uses.push_back(i);
    variable.is_indexed |= Is(i + 1, "[");
    variable.has_members |= Is(i + 1, ". ->");
  }
}

int Outline::Find(int first, int end, std::string_view list) const {
  while (first < end && !Is(first, list)) first = Skip(first);
  return std::min(first, end);
}

Range Outline::OperandFrom(int first) const {
  int end = Skip(first);
  while (Is(end, "( [ . ->") && !StartsLine(end)) end = Is(end, ". ->") ? end + 2 : Skip(end);
  return {first, std::min(end, size())};
}

Range Outline::OperandTo(int last) const {
  for (int first = last;; first -= Is(first, "( [") ? 1 : 2) {
    if (Is(first, ") ]") && partner(first) >= 0) first = partner(first);
    const bool goes_on = Is(first, "( [") ? EndsValue(first - 1) : Is(first - 1, ". ->");
    if (!goes_on || first < 2 || StartsLine(first)) return {first, last + 1};
  }
}

std::string_view Outline::TextOf(Range range) const {
  if (range.first < 0 || range.first >= range.end || range.end > size()) return "";
  const size_t begin = token(range.first).begin;
  return source.substr(begin, token(range.end - 1).end() - begin);
}

std::string_view Outline::IndentOf(int i) const {
  const std::string_view line = source.substr(source.substr(0, token(i).begin).rfind('\n') + 1);
  return line.substr(0, line.find_first_not_of(" \t"));
}

bool Outline::EndsAtNewline(int next) const {
  return syntax.newline_ends_statement && StartsLine(next) &&
         (EndsValue(next - 1) || Is(next - 1, "} break continue return")) &&
         !Is(next, ". ? : && || {");
}

bool Outline::IsName(int i) const { return token(i).kind == TokenKind::kWord && !Is(i, kKeywords); }

bool Outline::EndsValue(int i) const {
  const TokenKind kind = token(i).kind;
  return kind == TokenKind::kNumber || kind == TokenKind::kString || IsName(i) ||
         Is(i, ") ] !! true false True False") ||
         (Is(i, "++ --") && !Is(i - 1, "++ --") && EndsValue(i - 1));
}

bool Outline::IsMemberOrCall(int i) const {
  return Is(i - 1, ". -> ::") || Is(i + 1, "::") || (Is(i + 1, "(") && !IsDeclared(i));
}

const Variable* Outline::VariableAt(int i) const {
  const auto found = variables_.find(text(i));
  return found == variables_.end() || IsMemberOrCall(i) ? nullptr : &found->second;
}

void Outline::MatchBrackets() {
  std::vector<int> open;
  for (int i = 0; i < size(); ++i) {
    if (Is(i, ") ] }") && !open.empty()) {
      tokens_[i].partner = open.back();
      tokens_[open.back()].partner = i;
      open.pop_back();
    }
    if (!open.empty()) tokens_[i].parent = open.back();
    if (Is(i, "( [ {")) open.push_back(i);
  }
  if (syntax.line_comments.starts_with('#') || syntax.ignores_case) return;
  for (int i = 0; i < size(); ++i) {
    if (Is(i, "<") && (token(i - 1).kind == TokenKind::kWord || Is(i - 1, "::"))) MatchTemplate(i);
  }
}

// Only a few things stand between a template's brackets, and a comparison soon meets another.
void Outline::MatchTemplate(int open) {
  int depth = 1;
  for (int i = open + 1; i < open + kLongestLookAhead; i = Is(i, "( [") ? Skip(i) : i + 1) {
    depth += Is(i, "<") ? 1 : Is(i, "> >> >>>") ? -static_cast<int>(text(i).size()) : 0;
    if (depth <= 0) {
      const bool shifts = depth < 0 && token(i + 1).kind == TokenKind::kNumber;
      if (shifts || (depth < 0 && partner(i) == kNoToken)) return;
      tokens_[open].partner = i;
      if (partner(i) == kNoToken) tokens_[i].partner = open;
      return;
    }
    if (token(i).kind == TokenKind::kSymbol && !Is(i, "< > >> , :: . * & ( [ ? '")) return;
  }
}

int Outline::TypeBefore(int name) const {
  int i = name - 1;
  const bool is_pointer = Is(i, "* & &&");
  while (Is(i, "* & &&") || (Is(i, "]") && Is(i - 1, "[ ,")))
    i = Is(i, "]") && partner(i) >= 0 ? partner(i) - 1 : i - 1;
  if (token(i).in_macro != token(name).in_macro || (token(i).in_macro && StartsLine(name)))
    return kNoToken;
  if (Is(i, "> >> >>>") && partner(i) != kNoToken) return partner(i) - 1;
  if (!IsName(i) && !Is(i, "var")) return kNoToken;
  return is_pointer && !Is(i, "auto char int long double string bool ll") ? kNoToken : i;
}

// The names that follow it after commas have the same type.
void Outline::DeclareTyped(int name) {
  const bool is_function = Is(name + 1, "(") && Is(Skip(name + 1), "{ const throws -> :");
  if (IsDeclared(name) || is_function || !Is(name + 1, "= , ; ) [ ( { : in")) return;
  const int type = TypeBefore(name);
  if (type == kNoToken) return;
  for (int i = name; i < size() && !Is(i, "; ) } :"); i = Skip(i)) {
    const bool is_next = Is(i - 1, ",") || (Is(i - 1, "* &") && Is(i - 2, ","));
    if (i != name && (!is_next || !IsName(i))) continue;
    if (i != name && !Is(i + 1, "= , ; [ ( {")) return;
    tokens_[i].is_declared = true;
    tokens_[i].type = type;
  }
}

// As in `a, b = `, `for a in`, `def f(a, b):` and `var a: int`.
bool Outline::IsBound(int name) const {
  if (Is(name - 1, "let var val const mut")) return true;
  int i = name + 1;
  while (i < name + kLongestLookAhead && (Is(i, ")") || (Is(i, ",") && IsName(i + 1))))
    i += Is(i, ")") ? 1 : 2;
  const int head = parent(name) - 1;
  const bool is_parameter = Is(name - 1, "( ,") &&
                            (Is(head, "function func") || Is(head - 1, "def function func fn fun"));
  return is_parameter || Is(i, ":= in of =>") || (Is(i, ":") && syntax.language != "python") ||
         (Is(i, "=") && syntax.equal != "=");
}

}  // namespace crosscheck::edits
