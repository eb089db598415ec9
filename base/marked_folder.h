// Folders that crosscheck keeps between runs. A file in each gives its format's version.
#pragma once

#include "base/files.h"

namespace crosscheck {

struct FolderKind {
  const char* marker;  // The file's name.
  const char* name;
  int format;
};

// Marks an empty folder. Refuses one that holds other files, or has another format. The caller
// holds the folder's lock.
absl::Status ClaimFolder(const fs::path& folder, const FolderKind& kind);

}  // namespace crosscheck
