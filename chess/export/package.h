// ICPC/Kattis problem packages. All but the data is in packages/, in the legacy format.
#pragma once

#include "chess/export/test_files.h"

namespace crosscheck {

enum class PackageFormat { kLegacy, k2025 };

// Returns the number of files. Refuses a folder that holds anything but this very package.
absl::StatusOr<size_t> ExportPackage(const Subject& subject, const std::vector<TestInput>& inputs,
                                     const fs::path& folder,
                                     PackageFormat format = PackageFormat::kLegacy);

// Contest systems take the folder's name for the problem's short name.
bool IsShortName(const fs::path& folder);

}  // namespace crosscheck
