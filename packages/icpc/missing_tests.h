// The tests that generators.yaml lists and data/ lacks.
#pragma once

#include "packages/icpc/metadata.h"

namespace crosscheck {

// Lays data/ out anew below `work` with those added, points `folder` there, and fills in the
// problem's recipes. The problem must have its submissions. Files that the package has stay as they
// are.
absl::Status AddMissingTests(PackageFolder& folder, const Metadata& meta,
                             const Languages& languages, const fs::path& work, Problem& problem);

}  // namespace crosscheck
