#pragma once

#include <memory>

#include "base/files.h"
#include "base/process.h"

namespace crosscheck {

// A private folder under TMPDIR. A janitor process removes it even after `kill -9`.
class TempFolder {
 public:
  static absl::StatusOr<std::unique_ptr<TempFolder>> Create();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const fs::path& path() const { return path_; }

 private:
  TempFolder() = default;

  fs::path path_;
  Fd lifeline_;
  std::optional<Process> janitor_;
};

// Removes a file or folder at the end of a scope.
class RemovedLater {
 public:
  explicit RemovedLater(fs::path path) : path_(std::move(path)) {}
  RemovedLater(const RemovedLater&) = delete;
  RemovedLater& operator=(const RemovedLater&) = delete;
  ~RemovedLater() { RemoveTree(path_); }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

// A name under `folder` that this process has not used before.
fs::path FreshPath(const fs::path& folder);

}  // namespace crosscheck
