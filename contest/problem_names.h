// Which problem a file's or a folder's name stands for.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace crosscheck {

struct ProblemNames {
  std::string label;
  std::vector<std::string> names;
};

class ProblemIndex {
 public:
  // A label wins over a name, and a name that two problems share stands for neither.
  explicit ProblemIndex(const std::vector<ProblemNames>& problems);

  // The problem's place in the list.
  std::optional<size_t> Find(std::string_view name) const;

  const std::vector<std::string>& labels() const { return labels_; }

 private:
  std::vector<std::string> labels_;
  std::map<std::string, std::optional<size_t>> by_key_;
};

}  // namespace crosscheck
