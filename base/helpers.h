#pragma once

#include <string_view>

#include "base/files.h"

namespace crosscheck {

// Tells a helper that needs other helpers where they are: the folder that holds crosscheck/.
inline constexpr const char* kHelpersVariable = "CROSSCHECK_HELPERS";

// A helper program or data file, by its path in the repository, such as "proof/queens".
// It is in libexec/crosscheck once installed, and in the runfiles under Bazel.
absl::StatusOr<fs::path> FindHelper(std::string_view name);

}  // namespace crosscheck
