// Pairs the inputs and answers of a jury's folder: NAME.in or NAME, with NAME.ans, .out or .a.
#pragma once

#include "base/files.h"
#include "results/common.h"

namespace crosscheck {

struct TestFiles {
  fs::path input;
  fs::path answer;  // Empty when there is none.
};

struct TestFolder {
  std::vector<TestFiles> tests;
  std::vector<TestFileRemark> strays;  // What may be a test, and is not run.
};

// Fails when nothing in or below the folder looks like a test.
absl::StatusOr<TestFolder> ListTests(const fs::path& folder);

}  // namespace crosscheck
