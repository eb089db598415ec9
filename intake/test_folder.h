// Pairs the inputs and answers of a jury's folder or archive.
#pragma once

#include "base/files.h"
#include "base/temp_folder.h"
#include "results/common.h"

namespace crosscheck {

struct TestFiles {
  fs::path input;
  fs::path answer;  // Empty when there is none.
};

struct TestFolder {
  // As the user would name one of the files.
  std::string Shown(const fs::path& file) const;

  std::vector<TestFiles> tests;
  std::vector<TestFileRemark> strays;  // What may be a test, and is not run.

  fs::path archive;                      // If the tests came in one.
  std::shared_ptr<TempFolder> unpacked;  // Its files last as long as this.
};

// Fails when nothing in or below the folder looks like a test.
absl::StatusOr<TestFolder> ListTests(const fs::path& folder);

// The file itself, or if it is a text with a BOM, in UTF-16 or with CRLF, a clean copy below
// `work`.
absl::StatusOr<fs::path> TidiedCopy(const fs::path& file, const fs::path& work);

}  // namespace crosscheck
