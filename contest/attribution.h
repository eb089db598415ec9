// Who handed in what.
#pragma once

#include "contest/export_names.h"
#include "contest/roster.h"
#include "intake/discover.h"
#include "results/contest.h"

namespace crosscheck {

struct Clues {
  const ProblemIndex& problems;
  std::optional<Roster> roster;
  std::optional<Pattern> pattern;
};

struct HandIn {
  std::string entrant;
  std::vector<std::vector<Submission>> attempts;  // For each problem, the oldest first.
  const RosterRow* row = nullptr;
};

// Every file of the discovery is in one of the lists.
struct Attribution {
  std::vector<HandIn> hand_ins;  // One for each entrant, sorted by name.
  std::vector<Unassigned> unassigned;
  std::vector<Skipped> skipped;
  std::vector<std::string> warnings;  // Where several people may have been taken for one.
};

// `paths` are the arguments in which `found` was found.
absl::StatusOr<Attribution> Attribute(const std::vector<std::string>& paths, Discovery found,
                                      const Clues& clues);

}  // namespace crosscheck
