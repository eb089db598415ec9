#include "report/mark_sheet.h"

#include <map>

#include "base/display.h"
#include "base/strings.h"

namespace crosscheck {

std::string Points(std::optional<double> score) { return score ? Rounded(*score) : ""; }

std::string MarkText(const Mark& mark) {
  if (!mark.verdict) return mark.path ? "not judged" : "-";
  return Cat(NameOf(*mark.verdict), mark.score ? " " : "", Points(mark.score));
}

std::vector<std::vector<size_t>> SameSources(const ContestResult& result, size_t problem) {
  std::map<std::string, std::vector<size_t>> by_digest;
  for (size_t i = 0; i < result.entrants.size(); ++i)
    by_digest[result.entrants[i].problems[problem].source_digest].push_back(i);
  std::vector<std::vector<size_t>> sets;
  for (auto& [digest, set] : by_digest) {
    if (!digest.empty() && set.size() > 1) sets.push_back(std::move(set));
  }
  std::ranges::sort(sets);
  return sets;
}

std::vector<std::string> RemarksOn(const ContestResult& result, bool with_names) {
  std::vector<std::string> remarks(result.entrants.size());
  const auto add = [&](size_t entrant, const auto&... pieces) {
    Append(remarks[entrant], remarks[entrant].empty() ? "" : "; ", pieces...);
  };
  std::map<std::string, uint64_t> unassigned;
  for (const Unassigned& file : result.unassigned) ++unassigned[file.entrant];
  for (size_t i = 0; i < result.entrants.size(); ++i) {
    const Entrant& entrant = result.entrants[i];
    if (entrant.on_roster == false) add(i, "not on the roster");
    if (unassigned.contains(entrant.name))
      add(i, Count(unassigned[entrant.name], "file"), " not marked");
    if (!std::ranges::all_of(entrant.problems,
                             [](const Mark& mark) { return mark.score.has_value(); }))
      add(i, "the total is not final");
  }
  std::map<size_t, std::vector<std::string>> shared;
  for (size_t problem = 0; problem < result.problems.size(); ++problem) {
    for (const std::vector<size_t>& set : SameSources(result, problem)) {
      for (const size_t i : set) {
        const std::string names =
            Cat(" (", result.entrants[set[i == set[0] ? 1 : 0]].name,
                set.size() > 2 ? Cat(" and ", Count(set.size() - 2, "other")) : "", ")");
        shared[i].push_back(Cat(result.problems[problem].label, with_names ? names : ""));
      }
    }
  }
  for (const auto& [i, labels] : shared) add(i, "same source: ", Join(labels, ", "));
  return remarks;
}

std::vector<Skipped> UnassignedFiles(const ContestResult& result) {
  return Mapped(result.unassigned,
                [](const Unassigned& file) { return Skipped{file.path, file.reason, true}; });
}

std::string ContestSize(const ContestResult& result) {
  return Cat(Count(result.entrants.size(), "entrant"), ", ",
             Count(result.problems.size(), "problem"));
}

}  // namespace crosscheck
