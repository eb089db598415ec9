#pragma once

#include <memory>

#include "judge/builder.h"

namespace crosscheck {

struct WorkshopOptions {
  bool no_sandbox = false;
  bool sanitize = false;
  std::string settings;  // A file, in place of the user's own.
  uint64_t cache_mib = 1024;
  bool no_warm = false;
};

// All that building and running submissions needs, whatever the problem.
class Workshop {
 public:
  static absl::StatusOr<std::unique_ptr<Workshop>> Open(const WorkshopOptions& options);

  const fs::path& work() const { return work_->path(); }
  const Languages& languages() const { return languages_; }
  Builder& builder() { return builder_; }
  Builder& sanitizing_builder() { return sanitizing_builder_; }

 private:
  Workshop(std::unique_ptr<TempFolder> work, Languages languages, Sandbox sandbox,
           const WorkshopOptions& options);

  std::unique_ptr<TempFolder> work_;
  Languages languages_;
  Sandbox sandbox_;
  CompileCache cache_;
  Builder builder_;
  Builder sanitizing_builder_;
};

}  // namespace crosscheck
