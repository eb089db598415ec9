// Reads an ICPC/Kattis problem package, in the legacy or the 2025-09 format.
#pragma once

#include "packages/package_folder.h"

namespace crosscheck {

// Refuses by name any feature that would change a verdict and is not supported. Files of its own
// go below `work`.
absl::StatusOr<Problem> ReadIcpcPackage(PackageFolder folder, const Languages& languages,
                                        const fs::path& work);

}  // namespace crosscheck
