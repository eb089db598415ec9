// Adds what --statement and --input-format say to a problem of any format.
#pragma once

#include "packages/problem.h"

namespace crosscheck {

// Each path may be empty.
struct StatedFiles {
  bool any() const { return !statement.empty() || !input_format.empty(); }

  std::string statement;
  std::string input_format;
};

// A problem with tests of its own keeps its samples, its comparison and any limit that it states.
absl::Status AddStatedFiles(const StatedFiles& files, Problem& problem);

}  // namespace crosscheck
