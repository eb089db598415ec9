// A package's files, wherever they came from.
#pragma once

#include "packages/problem.h"

namespace crosscheck {

struct PackageFolder : ProblemFolder {
  // Unpacks an archive below `work`. Refuses a package that is over the limits, or in which a link
  // leads further than its parent folder, or outside its archive.
  static absl::StatusOr<PackageFolder> Open(const fs::path& path, const fs::path& work);

  TestFileRemark RemarkOnIgnored(const fs::path& entry, bool fatal = false) const;

  std::string name;
};

inline constexpr std::string_view kWhyIgnored =
    "the format allows only Latin letters, digits and \"_.-\" in a name";

// Sorted. The format has us ignore a name with anything but Latin letters, digits and "_.-".
std::vector<fs::path> PackageEntries(const fs::path& folder);

// The others, but for hidden files.
std::vector<fs::path> IgnoredEntries(const fs::path& folder);

}  // namespace crosscheck
