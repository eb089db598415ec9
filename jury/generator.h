// Makes tests with a jury's generator, which is called with a seed and prints one input.
#pragma once

#include "jury/jury.h"

namespace crosscheck {

struct Generator {
  const JuryProgram* program;
  std::vector<std::string> arguments;  // The seed replaces {seed} in them, or else comes last.
};

// One for each seed, with its files in `folder`. An input that is not valid is the jury's fault.
absl::StatusOr<std::vector<Test>> GenerateTests(const Generator& generator, const Jury& jury,
                                                const std::vector<uint64_t>& seeds,
                                                const fs::path& folder, int jobs);

}  // namespace crosscheck
