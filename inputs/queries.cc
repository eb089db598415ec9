#include "inputs/queries.h"

#include <algorithm>
#include <set>

#include "base/strings.h"

namespace crosscheck::inputs {
namespace {

constexpr size_t kMostKinds = 8;
constexpr size_t kMostValues = 12;

bool IsNumeral(std::string_view word) {
  return word.find_first_not_of("-.0123456789") == std::string_view::npos;
}

}  // namespace

Queries QueriesOfManyLengths(const Tokens& lines) {
  Queries queries;
  std::set<size_t> lengths;
  for (const std::string_view line : lines) {
    const Tokens words = Words(line);
    if (words.empty() || words.size() > kMostValues ||
        queries.try_emplace(words[0], words.size() - 1).first->second != words.size() - 1)
      return {};
    lengths.insert(words.size());
  }
  // A first number says what kind of line it is only if it comes back.
  const bool has_tags =
      queries.size() < lines.size() ||
      std::ranges::none_of(queries, [](const auto& query) { return IsNumeral(query.first); });
  return has_tags && lengths.size() > 1 && queries.size() <= kMostKinds ? queries : Queries();
}

Queries QueriesOfOneLength(const Part& record, const Sightings& sightings,
                           const AllowsToken& allows) {
  if (record.parts.size() < 2 || record.parts.size() > kMostValues) return {};
  const Tokens& tags = sightings[record.parts[0].field];
  Queries queries;
  std::vector<size_t> first_lines;
  for (size_t line = 0; line < tags.size(); ++line) {
    if (IsNumeral(tags[line]) && tags[line].size() > 1) return {};
    if (queries.try_emplace(tags[line], record.parts.size() - 1).second)
      first_lines.push_back(line);
  }
  if (queries.size() < 2 || queries.size() > kMostKinds) return {};
  // A first number that may have a value which no example shows is a value, and not a tag.
  if (const std::string_view last = queries.rbegin()->first; IsNumeral(last)) {
    // Kinds are numbered in a row, though the examples may lack one.
    if (std::cmp_greater(last[0] - queries.begin()->first[0], queries.size())) return {};
    const std::string next = Cat(last[0] - '0' + 1);
    if (std::ranges::any_of(first_lines, [&](size_t line) { return allows(tags[line], next); }))
      return {};
  }
  for (const Part& value : std::span(record.parts).subspan(1)) {
    for (const std::string_view probe : {"100", "0"}) {
      const size_t allowed = std::ranges::count_if(
          first_lines, [&](size_t line) { return allows(sightings[value.field][line], probe); });
      if (allowed > 0 && allowed < first_lines.size()) return queries;
    }
  }
  return {};
}

}  // namespace crosscheck::inputs
