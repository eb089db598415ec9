// Comparisons, other operators, signs, and a bound or an index that is off by one.
#include "base/strings.h"
#include "repair/edits/slips.h"

namespace crosscheck::edits {
namespace {

constexpr std::string_view kCommonPairs = "< <= > >= && || and or === !== .. ..= until ..";
constexpr std::string_view kFairPairs = "< > <= >= + - += -= to downto";
constexpr std::string_view kRarePairs = "* + * / / % & | | ^ << >> *= += |= &= |= ^= div mod";

bool IsStream(const Outline& outline, int shift) {
  for (int i = shift - 1; i >= 0 && shift - i < 200 && !outline.Is(i, "; { } ("); --i) {
    if (outline.Is(i, ") ]") && outline.partner(i) != kNoToken) i = outline.partner(i);
    if (outline.Is(i, "cin cout cerr clog fin fout in out is os ss")) return true;
  }
  return false;
}

bool IsBinary(const Outline& outline, int i) {
  const bool declares = outline.Is(i, "* & &&") && outline.type(i + 1) != kNoToken;
  return outline.EndsValue(i - 1) && outline.partner(i) == kNoToken && !declares &&
         !(outline.Is(i, "<< >>") && IsStream(outline, i)) &&
         !(outline.Is(i, "> >>") && outline.IsDeclared(i + 1));
}

void SwapOperator(Slips& slips, int i) {
  const Outline& outline = slips.outline;
  const Syntax& syntax = outline.syntax;
  const auto swap = [&](std::string_view pairs, Odds odds, Way way = Way::kBoth) {
    for (const std::string& other : slips.Partners(i, pairs, way)) {
      if (other == "until" && syntax.language != "kotlin") continue;
      if (other == "..=" && syntax.language != "rust") continue;
      // Two signs side by side would be another operator.
      const bool needs_room = outline.Is(i + 1, other) || other == "until";
      slips.Replace(i, i, needs_room ? Cat(" ", other, " ") : other, odds);
    }
  };
  swap(kCommonPairs, Odds::kCommon);
  swap(Cat(syntax.equal, " ", syntax.unequal), Odds::kCommon);
  swap(kFairPairs, Odds::kFair);
  swap(kRarePairs, Odds::kRare);
  swap(Cat(syntax.equal, " <= ", syntax.equal, " >="), Odds::kRare,
       slips.mends() ? Way::kBoth : Way::kForward);
  if (syntax.language == "python") swap("/ // /= //=", Odds::kCommon);
  if (syntax.equal == "=") return;
  swap("+= =", Odds::kFair, Way::kForward);
  if (slips.mends()) swap("/= %= += *= / *", Odds::kRare);
  if (!slips.mends() || !outline.Is(i, "=")) return;
  if (outline.Is(outline.parent(i) - 1, "if while")) slips.Replace(i, i, "==", Odds::kCommon);
  if (outline.type(i - 1) == kNoToken) slips.Replace(i, i, "+=", Odds::kRare);
}

// Whether an expression that ends at `last` is a loop's bound, an index, or what is printed.
bool EndsBound(const Outline& outline, int last) {
  const int open = outline.parent(last);
  if (outline.Is(open, "[")) return outline.Is(last + 1, "] :");
  if (outline.Is(open - 1, "for")) return outline.Is(last + 1, "; )") && !outline.Is(last, "++ --");
  if (outline.Is(open - 1, "range substr substring slice")) return outline.Is(last + 1, ", )");
  return outline.Is(last + 1, "do to downto");
}

void ShiftByOne(Slips& slips, int i) {
  const Outline& outline = slips.outline;
  const bool adds_one = outline.Is(i - 1, "+ -") && outline.Is(i, "1");
  if (adds_one || outline.token(i).kind == TokenKind::kNumber || !outline.EndsValue(i) ||
      outline.Is(i + 1, ". -> [ (") || IsInArraySize(outline, i))
    return;
  const bool is_length =
      outline.Is(i, "length Length Count") ||
      (outline.Is(i, ")") && outline.Is(outline.partner(i) - 1, "size len length strlen"));
  const bool is_printed =
      outline.Is(i - 1, "<< return") ||
      (outline.Is(i + 1, ")") && outline.Is(i - 2, "print println Println writeln WriteLine"));
  const bool is_bound = EndsBound(outline, i);
  if (!is_bound &&
      !(slips.mends() && (is_length || (is_printed && outline.VariableAt(i) != nullptr))))
    return;
  if (!slips.mends() && !outline.Is(outline.parent(i) - 1, "range")) return;
  for (const char* change : {" + 1", " - 1"})
    slips.Replace(i, i, Cat(outline.token(i).text, change), Odds::kFair);
}

}  // namespace

void FindOperatorSlips(Slips& slips, int token) {
  const Outline& outline = slips.outline;
  if (IsBinary(outline, token)) {
    SwapOperator(slips, token);
    if (outline.Is(token, "+ -") && outline.Is(token + 1, "1") &&
        !outline.Is(token + 2, "* / % //")) {
      slips.Replace(token - 1, token + 1, std::string(outline.token(token - 1).text),
                    Odds::kCommon);
    }
  } else if (outline.Is(token, "- ! not")) {
    slips.Replace(token, token + 1, std::string(outline.token(token + 1).text), Odds::kFair);
  }
  if (outline.Is(token, "in") && outline.syntax.language == "python" &&
      !outline.Is(token - 1, "not") && outline.EndsValue(token - 1) &&
      !outline.IsDeclared(token - 1))
    slips.Replace(token, token, "not in", Odds::kRare);
  for (const std::string& other : slips.Partners(token, "++ --"))
    slips.Replace(token, token, other, Odds::kRare);
  ShiftByOne(slips, token);
}

}  // namespace crosscheck::edits
