// ICPC/Kattis problem packages, in the legacy format. All but the data is in packages/.
#pragma once

#include "export/test_files.h"

namespace crosscheck {

// Returns the number of files. Refuses a folder that holds anything but this very package.
absl::StatusOr<size_t> ExportPackage(const Subject& subject, const std::vector<TestInput>& inputs,
                                     const fs::path& folder);

// Contest systems take the folder's name for the problem's short name.
bool IsShortName(const fs::path& folder);

}  // namespace crosscheck
