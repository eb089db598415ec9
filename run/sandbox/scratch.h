#pragma once

#include <dirent.h>
#include <sys/stat.h>

#include <cstdint>
#include <optional>
#include <string>

#include "base/fd.h"

namespace crosscheck {

// The one folder that a program may write to, as the supervisor sees it.
class Scratch {
 public:
  explicit Scratch(const char* path);

  const char* path() const { return path_; }

  // `name` is a relative path. The folders in it are made here, and go with their last file.
  Fd Create(const std::string& name) const;

  // At most `max_bytes` of a regular file, and nothing of anything else.
  std::optional<std::string> Read(const std::string& name, uint64_t max_bytes) const;

  void Remove(const std::string& name);

  // Whether a run left anything behind. A new sandbox is then the surest wipe.
  bool Touched();

 private:
  const char* path_;
  DIR* listing_;
  struct stat fresh_ = {};
};

}  // namespace crosscheck
