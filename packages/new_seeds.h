// A hunt's rounds from a package's own generator commands, with seeds that its tests do not have.
#pragma once

#include "packages/listed_tests.h"
#include "packages/problem_jury.h"

namespace crosscheck {

// A command was written for its own seed and group, so with another it may fail, or make an input
// that is not valid. That is no fault: it is only dropped. It belongs to one thread.
class NewSeeds {
 public:
  // The seeds are `first_seed` and every `step`th after it. Files go below `work`.
  NewSeeds(const TestRecipes& recipes, ProblemJury& programs, Jury& jury, uint64_t first_seed,
           uint64_t step, fs::path work);

  // Each command gets about the same time. Null once none gives anything new.
  absl::StatusOr<std::shared_ptr<const TestSet>> NextRound();

 private:
  struct Source {
    GeneratorCommand command;
    std::vector<std::string> input_names;
    absl::Duration spent;
    int misses = 0;  // In a row.
  };

  absl::StatusOr<std::optional<Test>> Make(const Source& source, const fs::path& folder);

  const TestRecipes& recipes_;
  ProblemJury& programs_;
  Jury& jury_;
  uint64_t seed_;
  uint64_t step_;
  fs::path work_;
  std::vector<Source> sources_;
  std::set<std::string> seen_;
};

}  // namespace crosscheck
