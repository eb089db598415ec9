// Slips that a practised contestant seldom makes: in reading, in types, in names and in conditions.
#include "base/strings.h"
#include "repair/edits/formats.h"
#include "repair/edits/scopes.h"
#include "repair/edits/slips.h"

namespace crosscheck::edits {
namespace {

constexpr size_t kMostOtherVariables = 5;

void MendScanf(Slips& slips, int i) {
  const Outline& outline = slips.outline;
  if (!outline.Is(outline.parent(i) - 1, "scanf")) return;
  if (outline.Is(i - 1, ",") && outline.VariableAt(i) != nullptr)
    slips.Replace(i, i, Cat("&", outline.text(i)), Odds::kFair);
  std::optional<FormatString> format = FormatString::At(outline, i);
  if (!format) return;
  std::ranges::fill(format->texts, " ");
  format->texts.front() = format->texts.back() = "";
  slips.Replace(i, i, format->Written(), Odds::kCommon);
  for (std::string& field : format->fields)
    field = Cat("%", field.substr(field.find_first_not_of(".0123456789", 1)));
  slips.Replace(i, i, format->Written(), Odds::kCommon);
  for (const auto& [from, to] :
       {std::pair("%d", "%f"), {"%f", "%d"}, {"%i", "%d"}, {"%s", "%[^\\n]"}})
    slips.Replace(i, i, ReplaceAll(outline.text(i), from, to), Odds::kFair);
}

void MendTypes(Slips& slips, int i) {
  const Outline& outline = slips.outline;
  if (!outline.syntax.types_come_first) return;
  if (outline.Is(i, "/") && outline.EndsValue(i - 1))
    slips.Replace(i, i, "/ (double)", Odds::kFair);
  if (outline.Is(i, "int") && outline.type(i + 1) == i) slips.Replace(i, i, "float", Odds::kRare);
  const std::optional<FormatString> format = FormatString::At(outline, i);
  if (!format || !outline.Is(outline.parent(i) - 1, "printf")) return;
  for (const auto& [from, to] : {std::pair("d", "f"), {"f", "d"}, {"d", "c"}, {"c", "d"}}) {
    FormatString changed = *format;
    for (std::string& field : changed.fields) field = ReplaceAll(field, from, to);
    slips.Replace(i, i, changed.Written(), Odds::kFair);
  }
}

// Any value in place of another, such as a name that was never given one.
void MendValue(Slips& slips, int i) {
  const Outline& outline = slips.outline;
  const bool is_python = outline.syntax.language == "python";
  if (is_python && outline.VariableAt(i) == nullptr) {
    for (const std::string_view word : {"True", "False"}) {
      if (std::ranges::is_permutation(Lower(word), Lower(outline.text(i))))
        slips.Replace(i, i, std::string(word), Odds::kCommon);
    }
  }
  const bool is_constant =
      outline.token(i).kind == TokenKind::kNumber || outline.Is(i, "None True False");
  const bool is_name = outline.IsName(i) && !outline.IsDeclared(i) &&
                       !outline.Is(i - 1, ". -> :: import") && !outline.Is(i + 1, "( . ::") &&
                       (is_python || outline.VariableAt(i) != nullptr);
  const bool is_whole =
      outline.Is(i - 1, "= return") && (outline.Is(i + 1, ", ;") || outline.StartsLine(i + 1));
  if (is_whole) slips.Replace(i, i, "0", Odds::kRare);
  if (outline.Is(i, "return") && is_python && outline.StartsLine(i + 1))
    slips.Replace(i, i, "return 0", Odds::kRare);
  if ((!is_name && !is_constant) || outline.token(i).in_macro || IsInArraySize(outline, i)) return;
  if (is_constant && !is_whole && !outline.Is(i - 1, "< <= > >= == != /")) return;
  const Variable* own = outline.VariableAt(i);
  const auto kind_of = [&](int declaration) {
    const std::string_view kind = KindOfType(outline, declaration);
    return Among(kind, "float double char") ? "int" : kind;
  };
  for (const int other : VisibleAt(outline, i, kMostOtherVariables)) {
    const Variable* variable = outline.VariableAt(other);
    if (own != nullptr && kind_of(other) != kind_of(DeclarationFor(outline, *own, i))) continue;
    if (is_python || (variable != nullptr && variable->is_indexed == outline.Is(i + 1, "[")))
      slips.Replace(i, i, std::string(outline.token(other).text), Odds::kRare);
  }
}

void MendCondition(Slips& slips, int i) {
  const Outline& outline = slips.outline;
  const std::string comparisons =
      Cat("< <= > >= ", outline.syntax.equal, " ", outline.syntax.unequal);
  if (outline.Is(i, comparisons) && outline.EndsValue(i - 1) && outline.partner(i) == kNoToken) {
    for (const std::string_view other : Words(comparisons))
      slips.Replace(i, i, std::string(other), Odds::kRare);
  }
  // An empty list is not equal to an empty tuple.
  if (outline.syntax.language == "python" && outline.Is(i, "== !=") &&
      outline.partner(i + 1) == i + 2 && outline.IsName(i - 1))
    slips.Replace(i - 1, i + 2, Cat("len(", outline.text(i - 1), ") ", outline.text(i), " 0"),
                  Odds::kFair);
  if (!outline.Is(i, "&& || and or") || !outline.EndsValue(i - 1)) return;
  constexpr std::string_view kLimits = "&& || and or ( ) ; : , ? = if elif while return then do {";
  int first = i - 1;
  for (;; --first) {
    if (outline.Is(first, ") ]") && outline.partner(first) >= 0) first = outline.partner(first);
    if (first <= 0 || (outline.Is(first - 1, kLimits) && !outline.Is(first - 1, ")"))) break;
  }
  int end = outline.Skip(i + 1);
  while (end < outline.size() && (outline.Is(end, "(") || !outline.Is(end, kLimits)) &&
         !outline.StartsLine(end))
    end = outline.Skip(end);
  slips.Replace(first, end - 1, std::string(outline.TextOf({first, i})), Odds::kRare);
  slips.Replace(first, end - 1, std::string(outline.TextOf({i + 1, end})), Odds::kRare);
}

void MendKeyword(Slips& slips, int i) {
  const Outline& outline = slips.outline;
  const bool is_python = outline.syntax.language == "python";
  if (outline.Is(i, "else") && outline.Is(i + 1, "if")) slips.Replace(i, i + 1, "if", Odds::kRare);
  if (outline.Is(i, "if") && outline.IsFirstOnLine(i) && (is_python || outline.Is(i - 1, "; }")))
    slips.Replace(i, i, is_python ? "elif" : "else if", Odds::kRare);
  for (std::string& other : slips.Partners(i, "while if elif if", Way::kForward))
    slips.Replace(i, i, std::move(other), Odds::kRare);
  // What `main` returns is its exit code.
  if (outline.Is(i, "return") && outline.syntax.has_preprocessor && outline.Is(i + 2, "("))
    slips.Replace(i, i + 1, outline.text(i + 1), Odds::kRare);
  if (outline.Is(i, "if") && outline.IsFirstOnLine(i)) slips.Replace(i, i, "while", Odds::kRare);
}

}  // namespace

void FindBeginnersSlips(Slips& slips, int token) {
  for (const auto mend : {MendScanf, MendTypes, MendValue, MendCondition, MendKeyword})
    mend(slips, token);
}

}  // namespace crosscheck::edits
