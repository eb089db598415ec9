// Expressions that do not say what a beginner takes them to say.
#include "base/strings.h"
#include "repair/edits/slips.h"

namespace crosscheck::edits {
namespace {

// What ends a word, a line, a string and the input, in C.
constexpr std::array<std::string_view, 4> kEndings = {"' '", R"('\n')", R"('\0')", "EOF"};

// An operator with what stands next to it.
struct Operation {
  Operation(const Outline& outline, int sign)
      : left(outline.OperandTo(sign - 1)),
        right(outline.OperandFrom(sign + 1)),
        whole{left.first, right.end},
        sign(sign) {}

  Range left;
  Range right;
  Range whole;
  int sign;
};

void AddBrackets(Slips& slips, const Operation& operation) {
  const Outline& outline = slips.outline;
  const auto& [left, right, whole, sign] = operation;
  const bool is_cut_sum = outline.Is(sign, "+ -") && (outline.Is(whole.end, "* / // %") ||
                                                      outline.Is(whole.first - 1, "* / // %"));
  const bool is_cut_product = outline.Is(sign, "*") && outline.Is(whole.first - 1, "/ // %");
  const bool is_tested_assignment = outline.Is(sign, "=") && outline.Is(whole.end, "== !=") &&
                                    outline.Is(outline.parent(sign), "(");
  if (is_cut_sum || is_cut_product || is_tested_assignment)
    slips.Replace(whole, Cat("(", outline.TextOf(whole), ")"), Odds::kFair);
}

void SwapOperands(Slips& slips, const Operation& operation) {
  const Outline& outline = slips.outline;
  const auto& [left, right, whole, sign] = operation;
  const bool is_copy = outline.Is(sign, "=") && outline.type(sign - 1) == kNoToken &&
                       (outline.Is(whole.end, ";") || outline.StartsLine(whole.end));
  if ((is_copy || outline.Is(sign, "- / // %")) && outline.VariableAt(left.first) != nullptr &&
      outline.VariableAt(right.first) != nullptr) {
    slips.Replace(whole,
                  Cat(outline.TextOf(right), " ", outline.text(sign), " ", outline.TextOf(left)),
                  Odds::kRare);
  }
}

// As in `a < b < c`, and in `c == 'a' || 'b'`.
void RepeatOperand(Slips& slips, const Operation& operation) {
  const Outline& outline = slips.outline;
  const auto& [left, right, whole, sign] = operation;
  if (outline.Is(sign, "< <= > >= ==") && outline.Is(whole.end, "< <= > >= ==") &&
      outline.syntax.language != "python")
    slips.Replace(right, Cat(outline.TextOf(right), " && ", outline.TextOf(right)), Odds::kCommon);
  if (!outline.Is(sign, "== !=") || !outline.Is(whole.end, "&& || and or")) return;
  const Range bare = outline.OperandFrom(whole.end + 1);
  if (outline.Is(bare.end, ") :")) {
    slips.Replace(bare,
                  Cat(outline.TextOf(left), " ", outline.text(sign), " ", outline.TextOf(bare)),
                  Odds::kCommon);
  }
}

// A loop over characters stops at the wrong one, or at too few.
void ChangeEnding(Slips& slips, const Operation& operation) {
  const Outline& outline = slips.outline;
  const auto& [left, right, whole, sign] = operation;
  if (!outline.syntax.has_preprocessor || !outline.Is(sign, "== !=") ||
      !IsOneOf(outline.TextOf(right), kEndings))
    return;
  const bool is_read_here = outline.Is(left.first, "(") && outline.Is(left.first + 2, "=");
  const std::string_view letter =
      is_read_here ? outline.text(left.first + 1) : outline.TextOf(left);
  for (const std::string_view other : kEndings) {
    if (other == outline.TextOf(right)) continue;
    slips.Replace(right, std::string(other), Odds::kRare);
    if (Contains(letter, "(")) continue;
    slips.Replace(right,
                  Cat(outline.TextOf(right), outline.Is(sign, "==") ? " || " : " && ", letter, " ",
                      outline.text(sign), " ", other),
                  Odds::kRare);
  }
}

// The digit 7 is not the number 7.
void MendDigit(Slips& slips, int i) {
  const Outline& outline = slips.outline;
  if (!outline.syntax.has_preprocessor) return;
  const auto is_letter = [&](int name) {
    const Variable* variable = outline.VariableAt(name);
    return variable != nullptr && outline.Is(outline.type(variable->declarations[0]), "char");
  };
  if (outline.Is(i, "0 1 9") && outline.Is(i - 1, "< <= > >= == !=") &&
      is_letter(outline.OperandTo(i - 2).first))
    slips.Replace(i, i, Cat("'", outline.text(i), "'"), Odds::kFair);
  if (is_letter(i) && outline.Is(i - 1, "+ +=")) {
    const Range letter = outline.OperandFrom(i);
    slips.Replace(letter, Cat(outline.TextOf(letter), " - '0'"), Odds::kRare);
  }
}

}  // namespace

void FindExpressionSlips(Slips& slips, int token) {
  const Outline& outline = slips.outline;
  MendDigit(slips, token);
  if (outline.token(token).kind != TokenKind::kSymbol || outline.partner(token) != kNoToken ||
      !outline.EndsValue(token - 1))
    return;
  if (outline.Is(token, "=") && outline.Is(token + 1, "+ -") &&
      outline.token(token).end() == outline.token(token + 1).begin)
    slips.Replace(token, token + 1, outline.text(token + 1) + "=", Odds::kCommon);
  const Operation operation(outline, token);
  for (const auto mend : {AddBrackets, SwapOperands, RepeatOperand, ChangeEnding})
    mend(slips, operation);
}

}  // namespace crosscheck::edits
