#include "contest/problem_names.h"

#include "base/names.h"
#include "base/strings.h"

namespace crosscheck {
namespace {

// A folder for "Two Sum" is as often called "twosum".
std::string KeyOf(std::string_view name) { return ReplaceAll(NameKey(name), " ", ""); }

}  // namespace

ProblemIndex::ProblemIndex(const std::vector<ProblemNames>& problems) {
  for (size_t i = 0; i < problems.size(); ++i) {
    const auto& [label, names] = problems[i];
    std::vector<std::string> spellings = {"problem" + label, "task" + label};
    for (const std::string& name : names) Extend(spellings, {name, label + name});
    for (const std::string& spelling : spellings) {
      std::optional<size_t>& problem = by_key_.emplace(KeyOf(spelling), i).first->second;
      if (problem != i) problem.reset();
    }
    labels_.push_back(label);
  }
  for (size_t i = 0; i < problems.size(); ++i) by_key_[KeyOf(labels_[i])] = i;
  by_key_.erase("");
}

std::optional<size_t> ProblemIndex::Find(std::string_view name) const {
  const auto found = by_key_.find(KeyOf(name));
  return found == by_key_.end() ? std::nullopt : found->second;
}

}  // namespace crosscheck
