// One word for another: `break` for `continue`, and a variable for a similar one.
#include <optional>

#include "base/strings.h"
#include "repair/edits/scopes.h"
#include "repair/edits/slips.h"

namespace crosscheck::edits {
namespace {

constexpr size_t kMostCures = 4;
constexpr size_t kMostSlips = 2;

constexpr std::string_view kKeywordPairs = "break continue true false True False";
constexpr std::string_view kCalledPairs =
    "min max Min Max minOf maxOf floor ceil lower_bound upper_bound bisect_left bisect_right any "
    "all "
    "min_element max_element";
constexpr std::string_view kMemberPairs =
    "first second x y front back push_back push_front pop_back pop_front pop popleft fi se l r";
constexpr std::string_view kNamePairs =
    "row col rows cols r c left right l r lo hi low high width height w h start end u v first "
    "second "
    "file rank min max mn mx best cur";

bool IsConstantName(std::string_view name) { return name.size() > 2 && name == Upper(name); }

// Lower is more alike.
int Unlikeness(const Slips& slips, int use, const std::string& other) {
  const std::string& name = slips.outline.text(use);
  if (IsOneOf(other, slips.Partners(use, kNamePairs))) return 0;
  if (name.size() != other.size()) return 2;
  const auto [ours, theirs] = std::ranges::mismatch(name, other);
  if (!std::equal(ours + 1, name.end(), theirs + 1)) return 2;
  return name.size() > 1 || std::abs(*ours - *theirs) == 1 ? 0 : 1;
}

void SwapVariable(Slips& slips, int use, const Variable& variable) {
  const Outline& outline = slips.outline;
  const std::string_view type = KindOfType(outline, DeclarationFor(outline, variable, use));
  std::vector<std::tuple<int, int, std::string_view>> ranked;
  for (const auto& [name, other] : outline.variables()) {
    if (&other == &variable || IsConstantName(name) != IsConstantName(outline.text(use)) ||
        other.is_indexed != variable.is_indexed)
      continue;
    const int declaration = DeclarationFor(outline, other, use);
    const std::string_view other_type = KindOfType(outline, declaration);
    const bool types_are_known = !type.empty() && !other_type.empty();
    if (declaration == kNoToken ||
        (types_are_known ? type != other_type : other.has_members != variable.has_members))
      continue;
    int distance = outline.size();
    for (const int place : other.uses) distance = std::min(distance, std::abs(place - use));
    const int unlikeness = Unlikeness(slips, use, name);
    // It would most likely not compile.
    if (outline.syntax.types_come_first && !types_are_known && unlikeness > 1) continue;
    ranked.emplace_back(unlikeness, distance, outline.token(declaration).text);
  }
  std::ranges::sort(ranked);
  ranked.resize(std::min(ranked.size(), slips.mends() ? kMostCures : kMostSlips));
  for (const auto& [unlikeness, distance, name] : ranked) {
    if (slips.mends() || unlikeness == 0)
      slips.Replace(use, use, std::string(name), unlikeness == 0 ? Odds::kFair : Odds::kRare);
  }
}

}  // namespace

void FindNameSlips(Slips& slips, int token) {
  const Outline& outline = slips.outline;
  if (outline.token(token).kind != TokenKind::kWord || outline.Is(token - 2, "sync_with_stdio"))
    return;
  for (std::string& other : slips.Partners(token, kKeywordPairs))
    slips.Replace(token, token, std::move(other), Odds::kCommon);
  if (outline.Is(token + 1, "(")) {
    for (std::string& other : slips.Partners(token, kCalledPairs))
      slips.Replace(token, token, std::move(other), Odds::kFair);
  }
  if (outline.Is(token - 1, ". ->")) {
    for (std::string& other : slips.Partners(token, kMemberPairs)) {
      if (Among(other, "first second front back") || IsMentioned(outline, other))
        slips.Replace(token, token, std::move(other), Odds::kFair);
    }
  }
  const Variable* variable = outline.VariableAt(token);
  if (variable == nullptr) return;
  const bool is_new = outline.IsDeclared(token) &&
                      (outline.syntax.types_come_first || token == variable->declarations.front());
  if (!is_new) SwapVariable(slips, token, *variable);
}

}  // namespace crosscheck::edits
