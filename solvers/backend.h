#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace crosscheck {

// The instruction sets that the SIMD code is compiled for, slowest first.
enum class Backend { kScalar, kSse4, kAvx2, kAvx512 };

inline constexpr std::array kAllBackends = {Backend::kScalar, Backend::kSse4, Backend::kAvx2,
                                            Backend::kAvx512};

std::string_view NameOf(Backend backend);

// The namespace that Highway puts its functions in, as a stack trace shows it.
std::string_view NamespaceOf(Backend backend);

// Those that this CPU can run, slowest first.
std::vector<Backend> SupportedBackends();

// Answers leading lines of `text` that are in the statement's exact format and have an answer,
// at most `lines` of them, and returns how many. It advances `out` past their answers.
// `text` holds at least `lines` times the width of such a line.
using TidySolver = size_t (*)(const char* text, size_t lines, char*& out);

// Room that `out` needs for each line, and once more in all.
inline constexpr size_t kTidyBytesPerAnswer = 48;

// The most lines to offer in one call, and the most that share a vector.
inline constexpr size_t kTidyLinesAtOnce = 512;
inline constexpr size_t kMostTidyLanes = 32;

template <class Function>
Function ForBackend(Backend backend, Function scalar, Function sse4, Function avx2,
                    Function avx512) {
  switch (backend) {
    case Backend::kScalar: return scalar;
    case Backend::kSse4: return sse4;
    case Backend::kAvx2: return avx2;
    case Backend::kAvx512: return avx512;
  }
  return scalar;
}

}  // namespace crosscheck
