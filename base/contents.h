#pragma once

#include <functional>
#include <string>

#include "base/files.h"

namespace crosscheck {

// Bytes that are in memory, or in a file that is read only when they are needed.
struct Contents {
  std::string text;
  fs::path file;  // Stands in place of `text` when it is set.

  uint64_t size() const { return file.empty() ? text.size() : FileSize(file); }

  // At most `max_bytes` from the start.
  absl::StatusOr<std::string> Read(size_t max_bytes = SIZE_MAX) const;

  // Stands for the bytes, wherever they are kept.
  std::string Digest() const;

  // A crash leaves the old file or the whole new one.
  absl::Status SaveAs(const fs::path& path) const;

  // Hands them over in order, in constant memory.
  absl::Status Stream(const std::function<absl::Status(std::string_view)>& take) const;
};

}  // namespace crosscheck
