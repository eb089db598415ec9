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

  fs::path archive;                      // If the tests came in one, or in another file.
  std::shared_ptr<TempFolder> unpacked;  // Its files last as long as this.
};

// Fails when nothing in or below the folder looks like a test.
absl::StatusOr<TestFolder> ListTests(const fs::path& folder);

struct TextTest {
  std::string input;
  std::optional<std::string> answer;
};

// Tests that came within a file, such as the samples of a statement.
struct TextTests {
  fs::path file;
  std::vector<TextTest> tests;
};

// They are shown as FILE/sample-1.in and so on.
absl::StatusOr<TestFolder> LayOutTests(const TextTests& texts);

// The file itself, or if it is a text with a BOM, in UTF-16 or with CRLF, a clean copy below
// `work`.
absl::StatusOr<fs::path> TidiedCopy(const fs::path& file, const fs::path& work);

}  // namespace crosscheck
