// What beginners get wrong in Python alone: lists, results that are lost, and unknown names.
#include <set>

#include "base/strings.h"
#include "repair/edits/slips.h"

namespace crosscheck::edits {
namespace {

constexpr std::string_view kInPlace = "append extend insert remove sort reverse add";
constexpr std::string_view kMethodPairs = "append extend pop remove index count";
constexpr std::string_view kBuiltIns = "len range max min sum list int str";
constexpr size_t kAlikeLetters = 3;

// Up to the end of its line, or to the colon of its clause.
Range RestFrom(const Outline& outline, int first) {
  int end = outline.Skip(first);
  while (end < outline.size() && !outline.StartsLine(end) && !outline.Is(end, ": ; ) ]"))
    end = outline.Skip(end);
  return {first, end};
}

// Each `$` of a form stands for the code that is there.
void Wrap(Slips& slips, Range range, std::string_view forms) {
  for (const std::string_view form : Words(forms))
    slips.Replace(range, ReplaceAll(form, "$", slips.outline.TextOf(range)), Odds::kRare);
}

// Such a method changes its list, and gives None.
void MendMethod(Slips& slips, int method) {
  const Outline& outline = slips.outline;
  if (!outline.Is(method - 1, ".")) return;
  for (std::string& other : slips.Partners(method, kMethodPairs))
    slips.Replace(method, method, std::move(other), Odds::kFair);
  if (!outline.Is(method, kInPlace) && !outline.Is(method, "pop split strip copy")) return;
  if (!outline.Is(method + 1, "( [")) Wrap(slips, {method, method + 1}, "$()");
  if (!outline.Is(method, kInPlace) || !outline.Is(method + 1, "(")) return;
  const Range list = outline.OperandTo(method - 2);
  const Range call = {list.first, outline.Skip(method + 1)};
  const std::string_view arguments = outline.TextOf({method + 2, call.end - 1});
  if (outline.Is(call.first - 1, "= +=")) {
    slips.Replace({outline.OperandTo(call.first - 2).first, call.end},
                  std::string(outline.TextOf(call)), Odds::kCommon);
  }
  if (outline.IsFirstOnLine(call.first)) return;
  const auto offer = [&](std::string text) { slips.Replace(call, std::move(text), Odds::kCommon); };
  if (outline.Is(method, "sort"))
    offer(Cat("sorted(", outline.TextOf(list), arguments.empty() ? "" : ", ", arguments, ")"));
  if (outline.Is(method, "reverse")) offer(Cat(outline.TextOf(list), "[::-1]"));
  if (outline.Is(method, "append")) offer(Cat(outline.TextOf(list), " + [", arguments, "]"));
}

void MendBrackets(Slips& slips, int open) {
  const Outline& outline = slips.outline;
  if (!outline.Is(open, "( [") || outline.partner(open) < open) return;
  const Range pair = {open, outline.Skip(open)};
  const bool is_round = outline.Is(open, "(");
  const bool ends_in_comma = outline.Is(pair.end - 2, ",");
  const std::string inside(outline.TextOf({open + 1, pair.end - (ends_in_comma ? 2 : 1)}));
  const auto offer = [&](std::string text) { slips.Replace(pair, std::move(text), Odds::kRare); };
  if (!outline.EndsValue(open - 1) || outline.StartsLine(open)) {
    if (outline.Is(open - 1, "if elif while and or not")) return;
    offer(is_round ? Cat("[", inside, "]") : Cat("(", inside, inside.empty() ? ")" : ",)"));
    if (!inside.empty()) offer(is_round && !ends_in_comma ? Cat("(", inside, ",)") : inside);
  } else if (is_round) {
    if (outline.variables().contains(outline.text(open - 1))) offer(Cat("[", inside, "]"));
    if (outline.Is(open - 1, "sort sorted") && !Contains(inside, "reverse"))
      offer(Cat("(", inside, inside.empty() ? "" : ", ", "reverse=True)"));
    if (outline.Is(open - 1, "range") && pair.end == open + 3) offer(Cat("(len(", inside, "))"));
    if (outline.Is(open - 1, "len list tuple set int str") && !inside.empty())
      slips.Replace({open - 1, pair.end}, inside, Odds::kRare);
    if (outline.Is(open - 1, "input") && !outline.Is(open - 3, "int float"))
      Wrap(slips, {open - 1, pair.end}, "int($) float($)");
  } else if (outline.Is(open - 2, ".") ||
             (outline.Is(open - 1, kBuiltIns) && outline.VariableAt(open - 1) == nullptr)) {
    offer(Cat("(", inside, ")"));
  } else {
    offer("");
  }
}

// A value that is computed or printed, but not kept or returned.
void KeepResult(Slips& slips, int first) {
  const Outline& outline = slips.outline;
  if (!outline.IsFirstOnLine(first) || outline.parent(first) != kNoToken ||
      (!outline.IsName(first) && !outline.Is(first, "True False")))
    return;
  const Range line = RestFrom(outline, first);
  const int sign = outline.OperandFrom(first).end;
  if (outline.Find(first, line.end, "= += -= *= /= //= %=") < line.end) return;
  const std::string_view code = outline.TextOf(line);
  const bool prints = outline.Is(first, "print");
  if (!outline.IndentOf(first).empty()) {
    slips.Replace(line, Cat("return ", prints ? outline.TextOf({first + 2, line.end - 1}) : code),
                  Odds::kFair);
  }
  if (sign < line.end && outline.Is(sign, "== + - *"))
    slips.Replace(sign, sign, outline.Is(sign, "==") ? "=" : outline.text(sign) + "=", Odds::kFair);
  const int name = outline.Is(first + 1, "(") ? first + 2 : first;
  if (!prints && outline.VariableAt(name) != nullptr && !outline.Is(first + 2, kInPlace))
    slips.Replace(line, Cat(outline.text(name), " = ", code), Odds::kFair);
}

// An item for a list, a list for its copy or its indices, and one type for another.
void MendValueAfter(Slips& slips, int i) {
  const Outline& outline = slips.outline;
  if (outline.StartsLine(i + 1)) return;
  const Range value = outline.OperandFrom(i + 1);
  const bool is_variable = outline.VariableAt(i + 1) != nullptr;
  const bool is_alone = is_variable && value.end == RestFrom(outline, i + 1).end;
  if (outline.Is(i, "+ +=") && is_variable) Wrap(slips, value, "[$]");
  if (outline.Is(i, "=") && is_alone) Wrap(slips, value, "$[:] [$]");
  if (outline.Is(i, "return") && is_alone) Wrap(slips, value, "list($) tuple($) $[::-1]");
  if (!outline.Is(i, "in") || !outline.Is(i - 2, "for")) return;
  if (is_alone) Wrap(slips, value, "$[:] $[::-1] range(len($)) range($)");
  if (outline.Is(i + 1, "len")) Wrap(slips, value, "range($)");
  if (outline.Is(i + 1, "range") && outline.Is(i + 3, "len"))
    slips.Replace(value, std::string(outline.TextOf({i + 5, value.end - 2})), Odds::kRare);
}

// A function or a parameter that has another name where it is used.
void MendHead(Slips& slips, int name) {
  const Outline& outline = slips.outline;
  const std::string& own = outline.text(name);
  const bool is_function = outline.Is(name - 1, "def");
  const int head = outline.parent(name) - 2;
  if (!is_function && (!outline.Is(head, "def") || !outline.IsDeclared(name))) return;
  std::set<std::string> used;
  std::set<std::string> declared;
  for (int i = is_function ? 0 : head + 1; i < outline.size(); ++i) {
    if (!is_function && outline.IsFirstOnLine(i) &&
        outline.IndentOf(i).size() <= outline.IndentOf(head).size())
      break;
    if (i == name || !outline.IsName(i) || outline.Is(i - 1, ".")) continue;
    if (outline.IsDeclared(i) || outline.Is(i - 1, "def")) declared.insert(outline.text(i));
    if (outline.Is(i + 1, "(") == is_function) used.insert(outline.text(i));
  }
  for (const std::string& other : used) {
    const bool fits = !is_function || Lower(other).starts_with(Lower(own.substr(0, kAlikeLetters)));
    if (fits && !used.contains(own) && !declared.contains(other))
      slips.Replace(name, name, other, Odds::kCommon);
  }
}

}  // namespace

void FindPythonSlips(Slips& slips, int token) {
  const Outline& outline = slips.outline;
  if (outline.syntax.language != "python") return;
  for (const auto mend : {MendMethod, MendBrackets, KeepResult, MendValueAfter, MendHead})
    mend(slips, token);
  if (outline.Is(token, "^")) slips.Replace(token, token, "**", Odds::kFair);
  if (!outline.Is(token, "is")) return;
  const bool is_negated = outline.Is(token + 1, "not");
  slips.Replace(token, is_negated ? token + 1 : token, is_negated ? "!=" : "==", Odds::kFair);
}

}  // namespace crosscheck::edits
