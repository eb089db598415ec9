#include "judge/compile_cache.h"

#include <sys/stat.h>

#include <atomic>

#include "base/display.h"
#include "base/file_lock.h"
#include "base/temp_folder.h"

namespace crosscheck {
namespace {

uint64_t SizeOf(const fs::path& folder) {
  uint64_t bytes = 0;
  for (const fs::path& file : FilesUnder(folder)) {
    if (struct stat facts = {}; lstat(file.c_str(), &facts) == 0) bytes += facts.st_size;
  }
  return bytes;
}

// The sandbox's user has to read it, whatever our umask. The cache's own folder keeps others out.
void OpenToAll(const fs::path& path) {
  chmod(path.c_str(), 0755);
  for (const fs::path& child : ListFolder(path)) {
    if (!fs::is_symlink(child)) OpenToAll(child);
  }
}

}  // namespace

CompileCache::CompileCache(const fs::path& folder, uint64_t max_bytes, const fs::path& work)
    : folder_(folder), max_bytes_(max_bytes) {
  if (folder_.empty() || !MakeFolders(folder_).ok() || chmod(folder_.c_str(), 0700) != 0 ||
      access(folder_.c_str(), W_OK) != 0) {
    folder_ = work / "compiled";
    mkdir(folder_.c_str(), 0700);
  }
}

std::optional<CompileCache::Entry> CompileCache::Find(const std::string& key) const {
  Entry entry = {folder_ / key, Lock(folder_ / key, LOCK_SH)};
  // While we waited for the lock, the entry may have been dropped, and even stored anew.
  struct stat locked = {};
  struct stat named = {};
  if (fstat(entry.lock.get(), &locked) != 0 || stat(entry.folder.c_str(), &named) != 0 ||
      locked.st_ino != named.st_ino) {
    return std::nullopt;
  }
  futimens(entry.lock.get(), nullptr);
  return entry;
}

absl::StatusOr<CompileCache::Entry> CompileCache::Store(const std::string& key,
                                                        const fs::path& built) const {
  // One writer at a time, so Trim never meets a half-copied entry whose writer is alive.
  const Fd writing = Lock(folder_, LOCK_EX);
  const RemovedLater staged(folder_ / "incoming");
  RemoveTree(staged.path());
  std::error_code error;
  fs::rename(built, staged.path(), error);
  if (error)
    fs::copy(built, staged.path(), fs::copy_options::recursive | fs::copy_options::skip_symlinks,
             error);
  if (!error && !Exists(folder_ / key)) {
    OpenToAll(staged.path());
    fs::rename(staged.path(), folder_ / key, error);
  }
  std::optional<Entry> entry = Find(key);
  if (!entry)
    return CannotWork("cannot write to the compile cache ", Printable(folder_.native()), ": ",
                      error.message());
  Trim();
  return *std::move(entry);
}

void CompileCache::Trim() const {
  std::vector<std::tuple<fs::file_time_type, uint64_t, fs::path>> entries;
  uint64_t total = 0;
  for (const fs::path& entry : ListFolder(folder_)) {
    std::error_code error;
    total +=
        std::get<1>(entries.emplace_back(fs::last_write_time(entry, error), SizeOf(entry), entry));
  }
  std::ranges::sort(entries);
  for (const auto& [used, bytes, entry] : entries) {
    if (total <= max_bytes_) return;
    const Fd unused = Lock(entry, LOCK_EX | LOCK_NB);
    // Renamed first, so that being killed here leaves no half of an entry under its key.
    const RemovedLater dropped(folder_ / "outgoing");
    if (unused.is_open() && rename(entry.c_str(), dropped.path().c_str()) == 0) total -= bytes;
  }
}

}  // namespace crosscheck
