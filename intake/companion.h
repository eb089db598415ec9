// The tests that Competitive Companion sends to an editor, as a JSON file or as cph's .prob file.
#pragma once

#include "intake/test_folder.h"

namespace crosscheck {

struct CompanionProblem {
  std::vector<TextTest> tests;
  int64_t time_ms = 0;  // 0 if it is not stated.
  int64_t memory_mib = 0;
};

// `path` itself if it is such a file, or the one in that folder or in its .cph, or else empty. Of
// several, it is the one for `source`, and an error if none is.
absl::StatusOr<fs::path> CompanionFileAt(const fs::path& path, const fs::path& source);

absl::StatusOr<CompanionProblem> ReadCompanionFile(const fs::path& file);

}  // namespace crosscheck
