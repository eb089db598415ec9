#include "judge/workshop.h"

namespace crosscheck {

absl::StatusOr<std::unique_ptr<Workshop>> Workshop::Open(const WorkshopOptions& options) {
  ASSIGN_OR_RETURN(Languages languages, LoadLanguages(options.settings));
  ASSIGN_OR_RETURN(std::unique_ptr<TempFolder> work, TempFolder::Create());
  ASSIGN_OR_RETURN(Sandbox sandbox,
                   options.no_sandbox ? Sandbox::None(work->path()) : Sandbox::Find(work->path()));
  return std::unique_ptr<Workshop>(
      new Workshop(std::move(work), std::move(languages), std::move(sandbox), options));
}

// An unconfined compiler can read the host's files, so what it builds is never kept.
Workshop::Workshop(std::unique_ptr<TempFolder> work, Languages languages, Sandbox sandbox,
                   const WorkshopOptions& options)
    : work_(std::move(work)),
      languages_(std::move(languages)),
      sandbox_(std::move(sandbox)),
      cache_(CacheFolder().empty() || options.no_sandbox ? "" : CacheFolder() / "compiled",
             options.cache_mib << 20, work_->path()),
      builder_(sandbox_, cache_, work_->path(), options.sanitize, !options.no_warm),
      sanitizing_builder_(sandbox_, cache_, work_->path(), true) {}

}  // namespace crosscheck
