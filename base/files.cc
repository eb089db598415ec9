#include "base/files.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>

#include "base/display.h"

namespace crosscheck {
namespace {

// A path that cannot exist or is not the user's to write is bad usage; a full disk is not.
absl::Status WriteFailure(const fs::path& path, int error = errno) {
  const std::string message = Cat("cannot write ", Printable(path), ": ", ErrnoText(error));
  const bool machine = error == ENOSPC || error == EDQUOT || error == EIO || error == EFBIG;
  return machine ? CannotWork(message) : BadInput(message);
}

// Errors name `path`, the file that the user asked for.
absl::Status Store(const fs::path& actual, const fs::path& path, std::string_view bytes,
                   bool sync) {
  Fd file(open(actual.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file.is_open()) return WriteFailure(path);
  RETURN_IF_ERROR(WriteAll(file.get(), path.native(), bytes));
  if ((sync && fsync(file.get()) != 0) || !file.Close()) return WriteFailure(path);
  return absl::OkStatus();
}

// A device or a pipe, such as /dev/stdout, must be written and not replaced.
bool IsSpecial(const fs::path& path) {
  std::error_code error;
  return fs::is_other(path, error) || path == "/dev/stdout" || path == "/dev/stderr";
}

fs::path FollowLinks(const fs::path& path) {
  std::error_code error;
  const fs::path target = fs::weakly_canonical(path, error);
  return error ? path : target;
}

fs::path PartialName(const fs::path& path) {
  static std::atomic<int> serial = 0;
  return path.parent_path() / Cat(".partial-", getpid(), "-", serial++);
}

fs::path XdgFolder(const char* variable, const char* under_home) {
  // The specification says to ignore a relative path.
  const char* base = std::getenv(variable);
  if (base != nullptr && base[0] == '/') return fs::path(base) / "crosscheck";
  const char* home = std::getenv("HOME");
  if (home == nullptr || home[0] != '/') return {};
  return fs::path(home) / under_home / "crosscheck";
}

}  // namespace

absl::StatusOr<Fd> OpenForReading(const fs::path& path) {
  if (IsFolder(path)) return BadInput(Printable(path), ": is a folder, not a file");
  Fd file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) return BadInput(Printable(path), ": ", ErrnoText());
  return file;
}

absl::StatusOr<std::string> ReadUpTo(int fd, std::string_view name, size_t max_bytes) {
  std::string bytes;
  while (bytes.size() < max_bytes) {
    const size_t held = bytes.size();
    bytes.resize(
        std::min(max_bytes, std::max<size_t>(4096, held + std::min<size_t>(held, 1 << 20))));
    const ssize_t got = TEMP_FAILURE_RETRY(read(fd, bytes.data() + held, bytes.size() - held));
    if (got < 0) return BadInput(Printable(name), ": ", ErrnoText());
    bytes.resize(held + got);
    if (got == 0) break;
  }
  return bytes;
}

absl::StatusOr<std::string> ReadFile(const fs::path& path, size_t max_mib) {
  ASSIGN_OR_RETURN(const Fd file, OpenForReading(path));
  ASSIGN_OR_RETURN(std::string bytes, ReadUpTo(file.get(), path.native(), (max_mib << 20) + 1));
  if (bytes.size() > max_mib << 20) {
    return BadInput(Printable(path), ": larger than the limit of ", max_mib, " MiB");
  }
  return bytes;
}

absl::Status WriteAll(int fd, std::string_view name, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = TEMP_FAILURE_RETRY(write(fd, bytes.data(), bytes.size()));
    if (written < 0) return CannotWork("cannot write ", Printable(name), ": ", ErrnoText());
    bytes.remove_prefix(written);
  }
  return absl::OkStatus();
}

absl::Status WriteFile(const fs::path& path, std::string_view bytes) {
  RETURN_IF_ERROR(MakeFolders(path.parent_path()));
  return Store(path, path, bytes, false);
}

absl::Status WriteAtomically(const fs::path& path, std::string_view bytes) {
  // Opening these by name would cut short a file that they are redirected to.
  if (path == "/dev/stdout") return WriteAll(STDOUT_FILENO, path.native(), bytes);
  if (path == "/dev/stderr") return WriteAll(STDERR_FILENO, path.native(), bytes);
  if (IsSpecial(path)) return Store(path, path, bytes, false);
  const fs::path target = FollowLinks(path);
  const fs::path partial = PartialName(target);
  absl::Status status = Store(partial, path, bytes, true);
  if (struct stat old = {}; stat(target.c_str(), &old) == 0) chmod(partial.c_str(), old.st_mode);
  if (status.ok() && rename(partial.c_str(), target.c_str()) != 0) status = WriteFailure(path);
  if (!status.ok()) unlink(partial.c_str());
  return status;
}

absl::Status CheckWritable(const fs::path& path) {
  if (IsFolder(path) || !path.has_filename()) return WriteFailure(path, EISDIR);
  if (Exists(path) && access(path.c_str(), W_OK) != 0) return WriteFailure(path);
  if (IsSpecial(path)) return absl::OkStatus();
  const fs::path probe = PartialName(FollowLinks(path));
  absl::Status status = Store(probe, path, "", false);
  unlink(probe.c_str());
  return status;
}

absl::Status MakeFolders(const fs::path& path) {
  std::error_code error;
  if (!path.empty()) fs::create_directories(path, error);
  return error ? WriteFailure(path, error.value()) : absl::OkStatus();
}

bool Exists(const fs::path& path) { return access(path.c_str(), F_OK) == 0; }

bool IsFolder(const fs::path& path) {
  std::error_code error;
  return fs::is_directory(path, error);
}

bool IsLink(const fs::path& path) {
  std::error_code error;
  return fs::is_symlink(path, error);
}

uint64_t FileSize(const fs::path& path) {
  std::error_code error;
  const uint64_t bytes = fs::file_size(path, error);
  return error ? 0 : bytes;
}

void RemoveTree(const fs::path& path) {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

std::vector<fs::path> ListFolder(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    paths.push_back(entry->path());
  }
  std::ranges::sort(paths);
  return paths;
}

std::vector<fs::path> FilesUnder(const fs::path& path) {
  std::error_code error;
  if (fs::is_regular_file(path, error)) return {path};
  std::vector<fs::path> files;
  for (const fs::path& child : ListFolder(path)) {
    // A link to a folder may lead back here.
    if (IsLink(child) && IsFolder(child)) continue;
    for (fs::path& file : FilesUnder(child)) files.push_back(std::move(file));
  }
  return files;
}

fs::path CacheFolder() { return XdgFolder("XDG_CACHE_HOME", ".cache"); }

fs::path ConfigFolder() { return XdgFolder("XDG_CONFIG_HOME", ".config"); }

}  // namespace crosscheck
