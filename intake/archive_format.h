// What has to be known of an archive before libarchive reads it.
#pragma once

#include <cstdint>
#include <string_view>

namespace crosscheck {

// What intake/unpack prints for a link that it has stored.
inline constexpr std::string_view kLinkMark = "link";

// Zip, tar, 7z and rar, and the compressors that wrap a tar. `start` is 512 bytes or more.
bool StartsLikeArchive(std::string_view start);

// A zip of zips that is cut short ends with the index of one inside it, which a reader would take
// for the whole. That index counts its offsets from somewhere other than the file's start.
bool EndsWithAnotherZip(int file, uint64_t size);

}  // namespace crosscheck
