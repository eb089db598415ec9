// Loads the folder or archive of --tests, for any kind of problem.
#pragma once

#include "intake/test_folder.h"
#include "jury/jury.h"

namespace crosscheck {

struct GivenTests {
  TestFolder folder;  // It keeps the files of an archive.
  std::vector<Test> tests;
  std::vector<TestFileRemark> remarks;  // What is wrong with the other files, or with an answer.
};

// Makes a test of two files. Gives nothing, and a remark, for one that cannot be used.
using ReadTest = std::function<absl::StatusOr<std::optional<Test>>(
    const TestFolder&, const TestFiles&, std::vector<TestFileRemark>&)>;

// `read` is called from `jobs` threads.
absl::StatusOr<GivenTests> LoadGivenTests(TestFolder folder, int jobs, const ReadTest& read);

// Tidies each file into `work`, validates the input, and holds the answer against the first
// solution's, which also stands in for a missing one.
ReadTest ReadingWith(Jury& jury, const fs::path& work);

}  // namespace crosscheck
