// A problem made of the programs that a user names on the command line.
#pragma once

#include "tasks/programs/loose_jury.h"

namespace crosscheck {

struct LooseOptions {
  LoosePrograms programs;
  RunLimits limits;
  uint64_t seed = 1;
  uint64_t cases = 200;  // Runs of the generator for `judge`.
  int jobs = 1;
};

// Fails unless the programs are enough to make tests with answers.
absl::StatusOr<std::unique_ptr<Task>> NewLooseTask(const LooseOptions& options, Workshop& workshop);

}  // namespace crosscheck
