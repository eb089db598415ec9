#include "toolchain/toolchain.h"

namespace crosscheck {
namespace {

// An unconfined program can read the host's files, so what it makes is never kept.
CompileCache CacheCalled(const char* name, const ToolchainOptions& options, const fs::path& work) {
  return {CacheFolder().empty() || options.no_sandbox ? "" : CacheFolder() / name,
          options.cache_mib << 20, work};
}

}  // namespace

absl::StatusOr<std::unique_ptr<Toolchain>> Toolchain::Open(const ToolchainOptions& options) {
  ASSIGN_OR_RETURN(Languages languages, LoadLanguages(options.settings));
  ASSIGN_OR_RETURN(std::unique_ptr<TempFolder> work, TempFolder::Create());
  ASSIGN_OR_RETURN(Sandbox sandbox,
                   options.no_sandbox ? Sandbox::None(work->path()) : Sandbox::Find(work->path()));
  return std::unique_ptr<Toolchain>(
      new Toolchain(std::move(work), std::move(languages), std::move(sandbox), options));
}

Toolchain::Toolchain(std::unique_ptr<TempFolder> work, Languages languages, Sandbox sandbox,
                     const ToolchainOptions& options)
    : work_(std::move(work)),
      languages_(std::move(languages)),
      sandbox_(std::move(sandbox)),
      cache_(CacheCalled("compiled", options, work_->path())),
      package_cache_(CacheCalled("packages", options, work_->path())),
      builder_(sandbox_, cache_, work_->path(), options.sanitize, !options.no_warm),
      sanitizing_builder_(sandbox_, cache_, work_->path(), true) {}

}  // namespace crosscheck
