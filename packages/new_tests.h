// Tests that are to be added to a package. Each format has a writer for its own layout.
#pragma once

#include <span>

#include "packages/test_data.h"

namespace crosscheck {

struct NewTest {
  enum Kind { kSecret, kInvalidInput, kInvalidOutput, kValidOutput };

  Kind kind = kSecret;
  const ProblemTest* model = nullptr;  // It gets this test's group and arguments.
  Contents input;
  Contents answer;
  std::string output;
  std::string name;  // For its files, if the format has names.
};

// Writes files below `folder` that can be copied over the package. Gives the path of each test's
// input, which is empty if the format has no place for such a test.
using WriteNewTests = std::function<absl::StatusOr<std::vector<fs::path>>(
    std::span<const NewTest> tests, const fs::path& folder)>;

}  // namespace crosscheck
