// The languages, the sandbox and the builders that one command uses, with its temporary folder.
#pragma once

#include <memory>

#include "toolchain/builder.h"

namespace crosscheck {

struct ToolchainOptions {
  bool no_sandbox = false;
  bool sanitize = false;
  std::string settings;  // A file, in place of the user's own.
  uint64_t cache_mib = 1024;
  bool no_warm = false;
};

// It must outlive all that its builders build. Any thread may use it.
class Toolchain {
 public:
  static absl::StatusOr<std::unique_ptr<Toolchain>> Open(const ToolchainOptions& options);

  const fs::path& work() const { return work_->path(); }
  const Languages& languages() const { return languages_; }
  Builder& builder() { return builder_; }
  Builder& sanitizing_builder() { return sanitizing_builder_; }
  // For what a package's programs have made: tests, and the results of `verify`.
  const CompileCache& package_cache() const { return package_cache_; }

 private:
  Toolchain(std::unique_ptr<TempFolder> work, Languages languages, Sandbox sandbox,
            const ToolchainOptions& options);

  std::unique_ptr<TempFolder> work_;
  Languages languages_;
  Sandbox sandbox_;
  CompileCache cache_;
  CompileCache package_cache_;
  Builder builder_;
  Builder sanitizing_builder_;
};

}  // namespace crosscheck
