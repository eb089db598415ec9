// Reads a problem that is made of the programs which a user names on the command line.
#pragma once

#include "packages/problem.h"
#include "toolchain/toolchain.h"

namespace crosscheck {

// Each path may be empty.
struct LoosePrograms {
  std::string reference;
  std::string generator;
  std::string validator;
  std::string checker;
  std::string tests;
};

// Fails unless the programs are enough to make tests with answers. The limits and the comparison
// are left for the caller to set.
absl::StatusOr<Problem> ReadLooseProblem(const LoosePrograms& programs, const Toolchain& toolchain);

}  // namespace crosscheck
