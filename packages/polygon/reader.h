// Reads a package of Codeforces' Polygon, standard or full.
#pragma once

#include "packages/package_folder.h"

namespace crosscheck {

// Refuses by name any feature that would change a verdict and is not supported. Files of its own
// go below `work`.
absl::StatusOr<Problem> ReadPolygonPackage(PackageFolder folder, const Languages& languages,
                                           const fs::path& work);

}  // namespace crosscheck
