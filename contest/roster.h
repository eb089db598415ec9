// --roster: who was to take part.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/status.h"

namespace crosscheck {

class Roster {
 public:
  static absl::StatusOr<Roster> Parse(std::string_view file, std::string_view bytes);

  // The roster's spelling. Accents and the order of words may differ, if only one name then fits.
  std::optional<std::string> Find(std::string_view name) const;

  const std::vector<std::string>& names() const { return names_; }
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  void Add(const std::string& name, const std::string& place);

  std::vector<std::string> names_;
  std::vector<std::string> warnings_;
  std::map<std::string, std::string> by_key_;
  std::multimap<std::string, std::string> by_loose_key_;
};

}  // namespace crosscheck
