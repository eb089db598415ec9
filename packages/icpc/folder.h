// The names that the format allows in a package.
#pragma once

#include "packages/package_folder.h"

namespace crosscheck {

inline constexpr std::string_view kWhyIgnored =
    "the format allows only Latin letters, digits and \"_.-\" in a name";

bool HasAllowedName(const fs::path& entry);

// Sorted. The format has us ignore any other name.
std::vector<fs::path> PackageEntries(const fs::path& folder);

// The others, but for hidden files.
std::vector<fs::path> IgnoredEntries(const fs::path& folder);

TestFileRemark RemarkOnIgnored(const PackageFolder& package, const fs::path& entry,
                               bool fatal = false);

}  // namespace crosscheck
