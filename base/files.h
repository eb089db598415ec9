#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/fd.h"
#include "base/status.h"

namespace crosscheck {

namespace fs = std::filesystem;

absl::StatusOr<Fd> OpenForReading(const fs::path& path);

// Reads until the end or until `max_bytes`, whichever comes first.
absl::StatusOr<std::string> ReadUpTo(int fd, std::string_view name, size_t max_bytes);

// Refuses a file that is larger than `max_mib`.
absl::StatusOr<std::string> ReadFile(const fs::path& path, size_t max_mib);

absl::Status WriteAll(int fd, std::string_view name, std::string_view bytes);

// For files that are cheap to make again. Creates the folders above it.
absl::Status WriteFile(const fs::path& path, std::string_view bytes);

// A reader, or a crash, sees the old file or the new one and never a part.
absl::Status WriteAtomically(const fs::path& path, std::string_view bytes);

// Says now whether WriteAtomically would be refused later.
absl::Status CheckWritable(const fs::path& path);

absl::Status MakeFolders(const fs::path& path);

// Unlike their namesakes in std::filesystem, these never throw.
bool Exists(const fs::path& path);
bool IsFolder(const fs::path& path);
bool IsLink(const fs::path& path);
uint64_t FileSize(const fs::path& path);  // 0 for what is not a regular file.
void RemoveTree(const fs::path& path);

// Sorted. A folder that does not exist is empty.
std::vector<fs::path> ListFolder(const fs::path& folder);

// Every regular file at or below `path`, sorted.
std::vector<fs::path> FilesUnder(const fs::path& path);

// crosscheck's folders under the XDG base directories. Empty when the user has no home.
fs::path CacheFolder();
fs::path ConfigFolder();

}  // namespace crosscheck
