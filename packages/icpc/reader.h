// Reads an ICPC/Kattis problem package, in the legacy or the 2025-09 format.
#pragma once

#include "packages/problem.h"

namespace crosscheck {

// An archive is unpacked below `work`. Refuses by name any feature that would change a verdict and
// is not supported.
absl::StatusOr<Problem> ReadIcpcPackage(const fs::path& path, const Languages& languages,
                                        const fs::path& work);

}  // namespace crosscheck
