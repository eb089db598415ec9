#include "report/families.h"

#include <map>

#include "base/display.h"
#include "base/strings.h"

namespace crosscheck {

std::vector<std::vector<std::string>> FamilyTable(const MutantsResult& result) {
  std::map<std::pair<std::string, std::string>, std::vector<const MutantScore*>> families;
  for (const MutantScore& mutant : result.mutants) {
    if (!mutant.family.empty() && mutant.error.empty())
      families[{mutant.problem, mutant.family}].push_back(&mutant);
  }
  std::vector<std::vector<std::string>> rows;
  for (const auto& [name, members] : families) {
    if (rows.empty()) rows.push_back({"problem", "family", "mistakes"});
    rows.push_back({name.first, name.second, WithCommas(members.size())});
    for (const LayerScore& layer : members.front()->layers) {
      if (rows.size() == 2) rows.front().push_back(layer.layer);
      const size_t caught = std::ranges::count_if(members, [&](const MutantScore* member) {
        return IsOneOf(layer.layer, member->caught_by);
      });
      rows.back().push_back(Cat(WithCommas(caught), " (", 100 * caught / members.size(), "%)"));
    }
  }
  return rows;
}

}  // namespace crosscheck
