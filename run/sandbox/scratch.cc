#include "run/sandbox/scratch.h"

#include <fcntl.h>

#include <algorithm>

#include "run/sandbox/channel.h"

namespace crosscheck {

Scratch::Scratch(const char* path) : path_(path), listing_(opendir(path)) {
  Require(listing_ != nullptr && fstat(dirfd(listing_), &fresh_) == 0, path);
}

Fd Scratch::Create(const std::string& name) const {
  for (size_t end = name.find('/'); end != std::string::npos; end = name.find('/', end + 1))
    mkdirat(dirfd(listing_), name.substr(0, end).c_str(), 0755);
  Fd file(openat(dirfd(listing_), name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644));
  Require(file.is_open(), name.c_str());
  return file;
}

std::optional<std::string> Scratch::Read(const std::string& name, uint64_t max_bytes) const {
  const Fd file(
      openat(dirfd(listing_), name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  struct stat facts = {};
  if (fstat(file.get(), &facts) != 0 || !S_ISREG(facts.st_mode)) return std::nullopt;
  std::string bytes(std::min<uint64_t>(facts.st_size, max_bytes), '\0');
  bytes.resize(std::max<ssize_t>(0, read(file.get(), bytes.data(), bytes.size())));
  return bytes;
}

// Removing a file changes the folder's time, which must not count as a trace of the program.
void Scratch::Remove(const std::string& name) {
  struct stat now = {};
  if (unlinkat(dirfd(listing_), name.c_str(), 0) != 0) return;
  for (std::string folder = name; folder.find('/') != std::string::npos;) {
    folder.erase(folder.rfind('/'));
    unlinkat(dirfd(listing_), folder.c_str(), AT_REMOVEDIR);
  }
  if (fstat(dirfd(listing_), &now) == 0) fresh_.st_mtime = now.st_mtime;
}

bool Scratch::Touched() {
  struct stat now = {};
  if (fstat(dirfd(listing_), &now) != 0 || now.st_mode != fresh_.st_mode ||
      now.st_mtime != fresh_.st_mtime)
    return true;
  rewinddir(listing_);
  int entries = 0;
  while (entries <= 2 && readdir(listing_) != nullptr) ++entries;
  return entries != 2;
}

}  // namespace crosscheck
