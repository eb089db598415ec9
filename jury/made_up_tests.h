// Makes a fixed set of tests in a stated format, from the smallest inputs to those at the bounds.
#pragma once

#include "jury/jury.h"

namespace crosscheck {

struct MadeUpTests {
  std::vector<Test>
      tests;  // The smallest first. Those that no solution answered have no answer file.
  std::vector<std::string> warnings;
};

// At most `count`, with their files in `folder`. The same seed gives the same inputs.
absl::StatusOr<MadeUpTests> MakeUpTests(Jury& jury, size_t count, uint64_t seed,
                                        const fs::path& folder);

}  // namespace crosscheck
