// A package's files, in any format, and wherever they came from.
#pragma once

#include "packages/problem.h"

namespace crosscheck {

// Whether it has a file by which a package of some format is known.
bool IsPackageFolder(const fs::path& folder);

class PackageFolder : public ProblemFolder {
 public:
  // Unpacks an archive below `work`.
  static absl::StatusOr<PackageFolder> Open(const fs::path& path, const fs::path& work);

  // The file or folder at this path from the root, which need not exist. Refuses it if it is over
  // the limits, or leads further than the package's parent folder, or outside its archive.
  absl::StatusOr<fs::path> Use(const fs::path& part);

  std::string name;

 private:
  absl::Status Inspect(const fs::path& path, int depth);

  fs::path boundary_;
  bool is_archive_ = false;
  size_t files_ = 0;
  size_t bytes_ = 0;
};

}  // namespace crosscheck
