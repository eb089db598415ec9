#include "toolchain/compile_cache.h"

#include <sys/stat.h>

#include "absl/strings/numbers.h"
#include "base/contents.h"
#include "base/display.h"
#include "base/file_lock.h"
#include "base/temp_folder.h"

namespace crosscheck {
namespace {

using Entry = CompileCache::Entry;

// In each entry: the Fingerprint that it had when it was stored.
constexpr const char* kSealFile = ".seal";
// Beside the entries: the sum of their sizes, so that a store need not look at them all.
constexpr const char* kTotalFile = ".total";

uint64_t SizeOf(const fs::path& folder) {
  uint64_t bytes = 0;
  for (const fs::path& file : FilesUnder(folder)) bytes += IsLink(file) ? 0 : FileSize(file);
  return bytes;
}

std::string Fingerprint(const fs::path& folder) {
  std::string facts;
  for (const fs::path& file : FilesUnder(folder)) {
    if (file == folder / kSealFile || IsLink(file)) continue;
    Append(facts, file.lexically_relative(folder), " ", access(file.c_str(), X_OK),
           QuickDigest({.file = file}), "\n");
  }
  return Cat(std::hash<std::string>()(facts));
}

// The sandbox's user has to read it, whatever our umask. The cache's own folder keeps others out.
void OpenToAll(const fs::path& path) {
  chmod(path.c_str(), 0755);
  for (const fs::path& child : ListFolder(path)) {
    if (!IsLink(child)) OpenToAll(child);
  }
}

std::optional<Entry> FindIn(const fs::path& folder, const std::string& key) {
  Entry entry = {folder / key, Lock(folder / key, LOCK_SH)};
  // While we waited for the lock, the entry may have been dropped, and even stored anew.
  struct stat locked = {};
  struct stat named = {};
  if (fstat(entry.lock.get(), &locked) != 0 || stat(entry.folder.c_str(), &named) != 0 ||
      locked.st_ino != named.st_ino ||
      ReadFile(entry.folder / kSealFile, 1).value_or("") != Fingerprint(entry.folder)) {
    return std::nullopt;
  }
  futimens(entry.lock.get(), nullptr);
  return entry;
}

// Renamed first, so that being killed here leaves no half of an entry under its key.
bool Drop(const fs::path& entry) {
  const RemovedLater dropped(entry.parent_path() / "outgoing");
  RemoveTree(dropped.path());
  return rename(entry.c_str(), dropped.path().c_str()) == 0;
}

// Returns the bytes that are left. It goes well below the cap, so that it is seldom needed.
uint64_t Evict(const fs::path& folder, uint64_t max_bytes) {
  std::vector<std::tuple<fs::file_time_type, uint64_t, fs::path>> entries;
  uint64_t total = 0;
  for (const fs::path& entry : ListFolder(folder)) {
    if (entry.filename() == kTotalFile) continue;
    std::error_code error;
    total +=
        std::get<1>(entries.emplace_back(fs::last_write_time(entry, error), SizeOf(entry), entry));
  }
  if (total <= max_bytes) return total;
  std::ranges::sort(entries);
  for (const auto& [used, bytes, entry] : entries) {
    if (total <= max_bytes / 8 * 7) break;
    const Fd unused = Lock(entry, LOCK_EX | LOCK_NB);
    if (unused.is_open() && Drop(entry)) total -= bytes;
  }
  return total;
}

void AddToTotal(const fs::path& folder, uint64_t bytes, uint64_t max_bytes) {
  uint64_t total = 0;
  const bool known = absl::SimpleAtoi(ReadFile(folder / kTotalFile, 1).value_or(""), &total);
  total = known && total + bytes <= max_bytes ? total + bytes : Evict(folder, max_bytes);
  WriteFile(folder / kTotalFile, Cat(total)).IgnoreError();
}

// Leaves `built` as it was when it fails.
absl::StatusOr<Entry> StoreIn(const fs::path& folder, uint64_t max_bytes, const std::string& key,
                              const fs::path& built) {
  // One writer at a time, so Evict never meets a half-copied entry whose writer is alive.
  const Fd writing = Lock(folder, LOCK_EX);
  if (std::optional<Entry> stored = FindIn(folder, key)) return *std::move(stored);
  Drop(folder / key);
  std::error_code error;
  fs::rename(built, folder / key, error);
  if (error) {
    const RemovedLater staged(folder / "incoming");
    RemoveTree(staged.path());
    fs::copy(built, staged.path(), fs::copy_options::recursive | fs::copy_options::copy_symlinks,
             error);
    OpenToAll(staged.path());
    if (!error) fs::rename(staged.path(), folder / key, error);
  }
  if (error) {
    return CannotWork("cannot write to the compile cache ", Printable(folder), ": ",
                      error.message());
  }
  Entry entry = {folder / key, Lock(folder / key, LOCK_SH)};
  futimens(entry.lock.get(), nullptr);
  AddToTotal(folder, SizeOf(entry.folder), max_bytes);
  return entry;
}

}  // namespace

std::string QuickDigest(const Contents& contents) {
  std::string digest;
  const absl::Status read = contents.Stream([&](std::string_view piece) {
    Append(digest, " ", std::hash<std::string_view>()(piece));
    return absl::OkStatus();
  });
  return read.ok() ? digest : " unreadable";
}

CompileCache::CompileCache(const fs::path& folder, uint64_t max_bytes, const fs::path& work)
    : max_bytes_(max_bytes) {
  for (const fs::path& usable : {folder, work / "compiled"}) {
    if (!usable.empty() && MakeFolders(usable).ok() && chmod(usable.c_str(), 0700) == 0)
      folders_.push_back(usable);
  }
}

std::optional<Entry> CompileCache::Find(const std::string& key) const {
  for (const fs::path& folder : folders_) {
    if (std::optional<Entry> entry = FindIn(folder, key)) return entry;
  }
  return std::nullopt;
}

absl::StatusOr<Entry> CompileCache::Store(const std::string& key, const fs::path& built) const {
  RemoveTree(built / kSealFile);
  OpenToAll(built);
  RETURN_IF_ERROR(WriteFile(built / kSealFile, Fingerprint(built)));
  absl::StatusOr<Entry> entry = CannotWork("there is no folder for compiled programs");
  for (const fs::path& folder : folders_) {
    if (!entry.ok()) entry = StoreIn(folder, max_bytes_, key, built);
  }
  return entry;
}

}  // namespace crosscheck
