// What a user may bring. docs/formats.md lists these.
#pragma once

#include <cstddef>

namespace crosscheck {

inline constexpr size_t kMaxSourceBytes = size_t{1} << 20;
inline constexpr size_t kMaxArchiveEntries = 20'000;
inline constexpr size_t kMaxUnpackedBytes = size_t{512} << 20;
inline constexpr int kMaxArchiveNesting = 3;

inline constexpr size_t kMaxPackageFiles = 250'000;
inline constexpr size_t kMaxPackageBytes = size_t{16} << 30;
inline constexpr size_t kMaxPackageTests = 100'000;
inline constexpr size_t kMaxFormattedInputBytes = size_t{64} << 20;
inline constexpr size_t kMaxJurySourceBytes = size_t{64} << 20;

}  // namespace crosscheck
