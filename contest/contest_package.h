// The ICPC contest package, as DOMjudge's API gives it: submissions.json says whose each folder
// submissions/ID is.
#pragma once

#include "base/files.h"
#include "contest/export_names.h"

namespace crosscheck {

// By the path of each submission's folder. `documents` are the JSON files of an export.
absl::StatusOr<std::map<fs::path, Origin>> ReadContestPackages(
    const std::map<fs::path, fs::path>& documents, const ProblemIndex& problems);

}  // namespace crosscheck
