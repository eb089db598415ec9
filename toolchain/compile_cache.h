#pragma once

#include <optional>

#include "base/contents.h"

namespace crosscheck {

// It guards against accidents only, and is many times as fast as SHA-256.
std::string QuickDigest(const Contents& contents);

// Folders of compiled files, or of others that can be made again, by key. An entry is handed out
// only if it is as it was stored, and is locked while it is in use, so any number of threads and
// processes may share the cache.
class CompileCache {
 public:
  struct Entry {
    fs::path folder;
    Fd lock;
  };

  // With no `folder`, or one that is full or cannot be written, entries last as long as `work`.
  CompileCache(const fs::path& folder, uint64_t max_bytes, const fs::path& work);

  std::optional<Entry> Find(const std::string& key) const;

  // Takes over the folder `built`, and drops the entries unused for longest if over the cap.
  absl::StatusOr<Entry> Store(const std::string& key, const fs::path& built) const;

 private:
  std::vector<fs::path> folders_;  // In the order in which they are tried.
  uint64_t max_bytes_;
};

}  // namespace crosscheck
