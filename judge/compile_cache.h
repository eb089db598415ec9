#pragma once

#include <optional>

#include "base/files.h"

namespace crosscheck {

// Folders of compiled files, by key. An entry appears whole or not at all, and is locked while it
// is in use, so any number of threads and processes may share the cache.
class CompileCache {
 public:
  struct Entry {
    fs::path folder;
    Fd lock;
  };

  // With no `folder`, or one that cannot be written, entries last as long as `work` does.
  CompileCache(const fs::path& folder, uint64_t max_bytes, const fs::path& work);

  std::optional<Entry> Find(const std::string& key) const;

  // Takes over the folder `built`, and drops the entries unused for longest if over the cap.
  absl::StatusOr<Entry> Store(const std::string& key, const fs::path& built) const;

 private:
  void Trim() const;

  fs::path folder_;
  uint64_t max_bytes_;
};

}  // namespace crosscheck
