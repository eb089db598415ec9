// Reads a package in whichever format it has.
#pragma once

#include "packages/package_folder.h"
#include "toolchain/toolchain.h"

namespace crosscheck {

// A folder or an archive. Its missing tests are empty until ProblemTask::Prepare has made them.
absl::StatusOr<Problem> ReadPackage(const fs::path& path, const Toolchain& toolchain);

}  // namespace crosscheck
