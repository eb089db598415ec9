#pragma once

#include <fcntl.h>
#include <sys/file.h>

#include "base/files.h"

namespace crosscheck {

// Takes flock's `operation` on a file or folder that exists. The lock lasts as long as the
// descriptor, so a killed process never leaves one behind. Not open on failure.
inline Fd Lock(const fs::path& path, int operation) {
  Fd file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.is_open() && TEMP_FAILURE_RETRY(flock(file.get(), operation)) != 0) return {};
  return file;
}

}  // namespace crosscheck
