// Unpacks an archive through the helper intake/unpack.
#pragma once

#include "base/files.h"
#include "base/limits.h"

namespace crosscheck {

struct ArchiveEntry {
  std::string name;  // Never use it as a path. A folder's ends with a slash.
  fs::path file;
  std::string refusal;   // Why there is no file.
  bool is_link = false;  // `file` then holds its target.
};

// Shared by an archive and all those inside it.
struct UnpackAllowance {
  size_t entries = kMaxArchiveEntries;
  size_t bytes = kMaxUnpackedBytes;
  bool whole = false;  // Keeps links, and files that are too large for a source.
};

struct Unpacked {
  std::vector<ArchiveEntry> entries;  // In the order of their names.
  std::string refusal;                // Why there are none.
};

// An error is never the archive's fault. `encoding` may be empty.
absl::StatusOr<Unpacked> Unpack(const fs::path& archive, const std::string& encoding,
                                const fs::path& work, UnpackAllowance& allowance);

// Unpacks a jury's archive under its own names, links included, into `folder`, which is a canonical
// path. A name that leads outside is refused. Where a link leads is for the caller to check.
absl::Status LayOutArchive(const fs::path& archive, const fs::path& work, const fs::path& folder);

// Whether `path` is in or below the canonical `folder` once links are followed.
bool IsWithin(const fs::path& path, const fs::path& folder);

}  // namespace crosscheck
