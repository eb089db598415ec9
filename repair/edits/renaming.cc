#include "repair/edits/renaming.h"

#include "base/strings.h"
#include "repair/edits/edits.h"
#include "repair/edits/scopes.h"

namespace crosscheck::edits {
namespace {

constexpr size_t kMostNamings = 8;
constexpr double kBonusInPlace = 0.15;
constexpr std::string_view kPythonWords = "&& and || or true True false False";

std::string Neighbour(const Outline& outline, int i) {
  return outline.VariableAt(i) != nullptr ? "variable" : outline.text(i);
}

bool IsReadAt(const Outline& outline, int use) {
  return outline.Is(outline.parent(use) - 1, "scanf fgets getline") || outline.Is(use - 1, ">>") ||
         (outline.Is(use + 1, "= ,") && outline.IsDeclared(use) &&
          Contains(LineAround(outline.source, outline.token(use).begin), "input"));
}

}  // namespace

Renaming::Uses Renaming::UsesIn(const Outline& outline) {
  Uses uses;
  std::set<std::string> read;
  for (int i = 0; i < outline.size(); ++i) {
    if (outline.VariableAt(i) == nullptr) continue;
    std::set<std::string>& own = uses[outline.text(i)];
    const int open = outline.parent(i);
    own.insert({"after " + Neighbour(outline, i - 1), "before " + Neighbour(outline, i + 1)});
    if (outline.Is(open, "( ["))
      own.insert(Cat("in ", Neighbour(outline, open - 1), outline.text(open)));
    // These say more, and so count twice.
    std::string role;
    if (outline.IsDeclared(i) && outline.Is(open, "(") && outline.IsName(open - 1))
      role = Cat("parameter ", std::ranges::count(outline.TextOf({open, i}), ','));
    if (IsReadAt(outline, i) && read.insert(outline.text(i)).second)
      role = Cat("read ", read.size());
    if (outline.Is(i - 1, "for") || outline.Is(i - 2, "for")) role = "counter";
    if (!role.empty()) own.insert({role, role + " again"});
  }
  return uses;
}

Renaming::Renaming(const Outline& from, const Outline& to)
    : from_(from), to_(to), from_uses_(UsesIn(from)), to_uses_(UsesIn(to)) {
  for (int i = 0; i < from.size(); ++i) {
    const bool is_macro = from.token(i).in_macro && from.StartsLine(i);
    const bool is_function =
        from.Is(i + 1, "(") && (from.Is(i - 1, "def") || from.Is(from.Skip(i + 1), "{"));
    if (!from.IsName(i) || (!is_macro && !is_function) || IsMentioned(to, from.text(i))) continue;
    if (is_macro && !from.StartsLine(i + 1) && from.StartsLine(i + 2)) {
      other_words_[from.text(i)] = from.text(i + 1);
    } else {
      lacking_.insert(from.text(i));
    }
  }
  const bool is_to_python = to.syntax.language == "python";
  if (is_to_python == (from.syntax.language == "python")) return;
  const std::vector<std::string_view> words = Words(kPythonWords);
  for (size_t i = is_to_python ? 0 : 1; i < words.size(); i += 2)
    other_words_[std::string(words[i])] = words[i ^ 1];
}

double Renaming::Likeness(const std::string& from, const std::string& to) const {
  if (!from_uses_.contains(from) || !to_uses_.contains(to)) return 0;
  const std::set<std::string>& theirs = from_uses_.at(from);
  const std::set<std::string>& ours = to_uses_.at(to);
  const auto shared = static_cast<double>(
      std::ranges::count_if(theirs, [&](const std::string& use) { return ours.contains(use); }));
  return 2 * shared / static_cast<double>(theirs.size() + ours.size()) +
         (from == to ? kBonusInPlace : 0);
}

std::string Renaming::Written(Range code, const std::map<std::string, std::string>& names) const {
  std::string text;
  for (int i = code.first; i < code.end; ++i) {
    const bool is_apart = i > code.first && from_.token(i).begin > from_.token(i - 1).end();
    const auto& words = from_.VariableAt(i) != nullptr ? names : other_words_;
    const auto other = words.find(from_.text(i));
    Append(text, is_apart ? " " : "", other != words.end() ? other->second : from_.token(i).text);
  }
  return text;
}

std::vector<Renamed> Renaming::Of(Range code, std::span<const int> visible, Range place) const {
  struct Naming {
    std::map<std::string, std::string> names;
    double fit = 0;
  };
  std::vector<Naming> namings = {{}};
  for (int i = code.first; i < code.end && !namings.empty(); ++i) {
    if (lacking_.contains(from_.text(i))) return {};
    const std::string& name = from_.text(i);
    if (from_.VariableAt(i) == nullptr || namings[0].names.contains(name)) continue;
    std::vector<Naming> longer;
    for (const int declaration : visible) {
      const std::string& own = to_.text(declaration);
      const Variable& variable = to_.variables().at(own);
      const bool is_typed = to_.syntax.types_come_first;
      if (is_typed && variable.is_indexed != from_.VariableAt(i)->is_indexed) continue;
      const auto use = std::ranges::lower_bound(variable.uses, place.first);
      const double fit = Likeness(name, own) +
                         (use != variable.uses.end() && *use < place.end ? kBonusInPlace : 0);
      for (const Naming& naming : namings) {
        if (std::ranges::any_of(naming.names, [&](const auto& pair) { return pair.second == own; }))
          continue;
        Naming& next = longer.emplace_back(naming);
        next.names[name] = own;
        next.fit += fit;
      }
    }
    SortBy(longer, [](const Naming& naming) { return -naming.fit; });
    longer.resize(std::min(longer.size(), kMostNamings));
    namings = std::move(longer);
  }
  return Mapped(namings, [&](const Naming& naming) {
    return Renamed{
        Written(code, naming.names),
        naming.names.empty() ? 0.5 : naming.fit / static_cast<double>(naming.names.size())};
  });
}

}  // namespace crosscheck::edits
