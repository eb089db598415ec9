// Reads a problem that is made of the programs which a user names on the command line.
#pragma once

#include "packages/stated_files.h"
#include "toolchain/toolchain.h"

namespace crosscheck {

// Each path may be empty.
struct LoosePrograms {
  std::string reference;
  std::string generator;
  std::string validator;
  std::string checker;
  std::string interactor;
  std::string tests;
  StatedFiles stated;
  std::vector<std::string> generator_arguments;
  fs::path submission;  // If nothing else gives an input, tests are looked for beside it.
};

// Fails unless something gives inputs. The limits and the comparison are those that the files
// state, or else the usual ones.
absl::StatusOr<Problem> ReadLooseProblem(const LoosePrograms& programs, const Toolchain& toolchain);

}  // namespace crosscheck
