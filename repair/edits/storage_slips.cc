// An array or a type that is too small, and a missing initial value.
#include <charconv>

#include "base/strings.h"
#include "repair/edits/slips.h"

namespace crosscheck::edits {
namespace {

constexpr std::string_view kNumberTypes = "int long short ll int64_t double float bool unsigned";
// A larger one would seldom fit in memory.
constexpr int64_t kLargestSize = 100'000'000;

void AddStorage(Slips& slips, int first, int last, std::string text, Odds odds) {
  const Token& token = slips.outline.token(first);
  slips.Add(
      {token.begin, slips.outline.token(last).end(), std::move(text), token.line, odds, true});
}

// As in `const int N = 1005` and `#define N 1005`, where N is the size of an array.
bool NamesArraySize(const Outline& outline, int number) {
  const int name = outline.Is(number - 1, "=") ? number - 2 : number - 1;
  const bool is_defined = outline.token(name).in_macro && outline.StartsLine(name);
  if (!outline.IsName(name) || (!is_defined && !outline.Is(number - 1, "="))) return false;
  for (int i = number; i < outline.size(); ++i) {
    if (outline.text(i) == outline.text(name) && IsInArraySize(outline, i)) return true;
  }
  return false;
}

// Arrays that share a line and a size are too small together.
void Resize(Slips& slips, int i) {
  const Outline& outline = slips.outline;
  const Token& token = outline.token(i);
  double written = 0;
  const char* end = std::from_chars(token.text.begin(), token.text.end(), written).ptr;
  if (end != token.text.end() || written < 2 || written > kLargestSize ||
      (!IsInArraySize(outline, i) && !NamesArraySize(outline, i)))
    return;
  const auto size = static_cast<int64_t>(written);
  for (const int64_t other : slips.mends() ? std::vector{10 * size, size + 1, 2 * size, 100 * size}
                                           : std::vector{size - 1, size / 10}) {
    if (other < 1 || other > kLargestSize) continue;
    const Odds odds = other == 100 * size || other == 2 * size ? Odds::kRare : Odds::kFair;
    std::string text = Cat(other);
    int last = i;
    for (int k = i + 1; slips.mends() && outline.token(k).line == token.line; ++k) {
      if (outline.text(k) != token.text || !IsInArraySize(outline, k)) continue;
      const size_t gap = outline.token(last).end();
      Append(text, outline.source.substr(gap, outline.token(k).begin - gap), other);
      last = k;
    }
    AddStorage(slips, i, last, text, odds);
    AddStorage(slips, i, i, Cat(other), last == i ? odds : Odds::kRare);
  }
}

void Retype(Slips& slips, int i) {
  const Outline& outline = slips.outline;
  const bool is_counter = outline.Is(i - 2, "for") && outline.Is(i + 3, "0 1");
  if (outline.Is(i + 1, "main argc") || outline.Is(i - 1, "long short") || is_counter) return;
  if (slips.mends()) {
    for (std::string& wider : slips.Partners(i, outline.syntax.wider_types, Way::kForward))
      AddStorage(slips, i, i, std::move(wider), Odds::kRare);
    const bool starts_product = outline.Is(i + 1, "*") && !outline.Is(i - 1, "* / % . -> & ++ --");
    if (!outline.syntax.wide_suffix.empty() && starts_product && outline.VariableAt(i) != nullptr) {
      slips.Replace(i, i, Cat("1", outline.syntax.wide_suffix, " * ", outline.text(i)),
                    Odds::kFair);
    }
  } else if (outline.Is(i, "long") && outline.Is(i + 1, "long")) {
    AddStorage(slips, i, outline.Is(i + 2, "int") ? i + 2 : i + 1, "int", Odds::kRare);
  } else if (outline.Is(i, "ll") && outline.type(i + 1) == i && !outline.token(i).in_macro) {
    AddStorage(slips, i, i, "int", Odds::kRare);
  } else if (!outline.Is(i, "int longint i32 u32 int32 Int32Array")) {
    const std::vector<std::string> narrower =
        slips.Partners(i, outline.syntax.wider_types, Way::kBackward);
    if (!narrower.empty()) AddStorage(slips, i, i, narrower.front(), Odds::kRare);
  }
}

// Only C and C++ let a local variable start with whatever is there.
void Initialise(Slips& slips, int name) {
  const Outline& outline = slips.outline;
  if (!outline.syntax.has_preprocessor || !outline.Is(outline.parent(name), "{") ||
      !outline.Is(outline.type(name), kNumberTypes))
    return;
  int end = name + 1;
  while (outline.Is(end, "[")) end = outline.Skip(end);
  const std::string_view last = outline.token(end - 1).text;
  if (slips.mends() && outline.Is(end, ", ;")) {
    AddStorage(slips, end - 1, end - 1, Cat(last, end == name + 1 ? " = 0" : " = {0}"),
               Odds::kRare);
  } else if (!slips.mends() && outline.Is(end, "=") && outline.Is(end + 1, "0 false") &&
             outline.Is(end + 2, ", ;")) {
    AddStorage(slips, end - 1, end + 1, std::string(last), Odds::kRare);
  }
}

}  // namespace

bool IsInArraySize(const Outline& outline, int token) {
  int open = outline.parent(token);
  if (outline.Is(open, "(")) {
    const bool is_sized = outline.Is(outline.type(open - 1), "vector") ||
                          outline.Is(open - 1, "IntArray LongArray BooleanArray Array Int32Array");
    return is_sized && token == open + 1 && outline.token(token).kind == TokenKind::kNumber;
  }
  if (!outline.Is(open, "[")) {
    const bool repeats_list = outline.Is(token - 1, "*") && outline.Is(token - 2, "]");
    return repeats_list && outline.syntax.language == "python";
  }
  if (outline.Is(open - 1, "array")) return outline.Is(token - 1, "..");
  if (outline.Is(token - 1, ";")) return true;
  if (outline.syntax.language == "go")
    return outline.Is(outline.Skip(open), "int int64 bool string byte");
  while (outline.Is(open - 1, "]") && outline.partner(open - 1) >= 0)
    open = outline.partner(open - 1);
  return outline.type(open - 1) != kNoToken || outline.Is(open - 2, "new");
}

void FindStorageSlips(Slips& slips, int token) {
  const TokenKind kind = slips.outline.token(token).kind;
  if (kind == TokenKind::kNumber) Resize(slips, token);
  if (kind != TokenKind::kWord) return;
  Retype(slips, token);
  Initialise(slips, token);
}

}  // namespace crosscheck::edits
