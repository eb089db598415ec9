#include "intake/archive_format.h"

#include <unistd.h>

#include <algorithm>
#include <string>

namespace crosscheck {

bool StartsLikeArchive(std::string_view start) {
  for (const std::string_view magic : {"PK\3\4", "PK\5\6", "7z\xBC\xAF", "Rar!\x1A", "\x1F\x8B",
                                       "BZh", "\xFD\x37zXZ", "\x28\xB5\x2F\xFD"}) {
    if (start.starts_with(magic)) return true;
  }
  return start.size() > 257 && start.substr(257).starts_with("ustar");
}

// The offsets are those of the zip specification's end records.
bool EndsWithAnotherZip(int file, uint64_t size) {
  constexpr size_t kEndBytes = 22;
  constexpr size_t kLocatorBytes = 20;
  constexpr size_t kZip64EndBytes = 56;
  std::string tail(std::min<uint64_t>(size, 1 << 17), '\0');
  const uint64_t base = size - tail.size();
  if (tail.size() < kEndBytes ||
      pread(file, tail.data(), tail.size(), static_cast<off_t>(base)) != std::ssize(tail))
    return false;
  const size_t end = tail.rfind("PK\5\6", tail.size() - kEndBytes);
  if (end == std::string::npos) return false;
  const auto number = [&](size_t at, size_t bytes) {
    uint64_t value = 0;
    tail.copy(reinterpret_cast<char*>(&value), bytes, at);
    return value;
  };
  if (end >= kLocatorBytes && tail.compare(end - kLocatorBytes, 4, "PK\6\7") == 0)
    return number(end - kLocatorBytes + 8, 8) + kZip64EndBytes + kLocatorBytes != base + end;
  return number(end + 12, 4) + number(end + 16, 4) != base + end;
}

}  // namespace crosscheck
