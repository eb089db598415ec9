#include "repair/edits/scopes.h"

#include "base/lists.h"

namespace crosscheck::edits {
namespace {

bool IsInOwnValue(const Outline& outline, int declaration, int use) {
  if (use == declaration || !outline.Is(declaration + 1, "= := : in")) return false;
  int end = declaration + 1;
  while (end <= use && !outline.Is(end, ", ; )") && !outline.StartsLine(end))
    end = outline.Skip(end);
  return end > use;
}

// In Python: the first token of the latest line that is not indented.
int OutermostStatement(const Outline& outline, int token) {
  while (token > 0 && (!outline.StartsLine(token) || !outline.IndentOf(token).empty() ||
                       outline.parent(token) != kNoToken))
    --token;
  return token;
}

}  // namespace

int DeclarationFor(const Outline& outline, const Variable& variable, int use) {
  for (auto it = std::ranges::upper_bound(variable.declarations, use);
       it != variable.declarations.begin();) {
    const int declaration = *--it;
    int scope = outline.parent(declaration);
    int end = scope == kNoToken ? outline.size() : outline.partner(scope);
    if (outline.Is(scope, "( [")) {
      // The variables of a loop or a function last as long as its body.
      for (++end; end > 0 && end < outline.size() && !outline.Is(end, "; {");)
        end = outline.Skip(end);
      end = outline.syntax.language == "python" || outline.syntax.ignores_case ? outline.size()
                                                                               : outline.Skip(end);
    }
    if (use < end && !IsInOwnValue(outline, declaration, use)) return declaration;
  }
  return kNoToken;
}

std::string_view KindOfType(const Outline& outline, int declaration) {
  const int type = outline.type(declaration);
  if (outline.Is(type, "auto var")) return "";
  return outline.Is(type, "long ll short size_t int64_t unsigned")
             ? "int"
             : std::string_view(outline.text(type));
}

std::vector<int> VisibleAt(const Outline& outline, int use, size_t most) {
  const bool is_python = outline.syntax.language == "python";
  const int around_use = is_python ? OutermostStatement(outline, use) : 0;
  std::multimap<int, int> by_distance;
  for (const auto& [name, variable] : outline.variables()) {
    const int declaration = DeclarationFor(outline, variable, use);
    if (declaration == kNoToken) continue;
    if (declaration < around_use &&
        outline.Is(OutermostStatement(outline, declaration), "def class"))
      continue;
    int distance = outline.size();
    for (const int place : variable.uses) distance = std::min(distance, std::abs(place - use));
    by_distance.emplace(distance, declaration);
  }
  std::vector<int> visible = Mapped(by_distance, [](const auto& one) { return one.second; });
  visible.resize(std::min(visible.size(), most));
  return visible;
}

bool IsMentioned(const Outline& outline, std::string_view word) {
  for (int i = 0; i < outline.size(); ++i) {
    if (outline.text(i) == word) return true;
  }
  return false;
}

}  // namespace crosscheck::edits
