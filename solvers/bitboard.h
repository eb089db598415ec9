// Bit i of a bitboard stands for the square with index i.
#pragma once

#include <cstdint>

namespace crosscheck {

using Bitboard = uint64_t;

inline constexpr Bitboard kFileA = 0x0101010101010101;
inline constexpr Bitboard kFileH = kFileA << 7;
inline constexpr Bitboard kRank1 = 0xFF;

// How a square's index changes with one step.
enum Direction : int {
  kNorth = 8,
  kSouth = -8,
  kEast = 1,
  kWest = -1,
  kNorthEast = 9,
  kNorthWest = 7,
  kSouthEast = -7,
  kSouthWest = -9,
};

// The squares where a step can land without having wrapped round the side of the board.
constexpr Bitboard Landings(Direction direction) {
  const int files = (direction + 9) % 8 - 1;
  return ~((files > 0 ? kFileA : 0) | (files < 0 ? kFileH : 0));
}

// Always inlined, so that a SIMD word's operators end up in a function compiled for its CPU.
template <int kBits, class Word>
[[gnu::always_inline]] constexpr Word Shift(const Word& squares) {
  if constexpr (kBits > 0) {
    return squares << kBits;
  } else {
    return squares >> -kBits;
  }
}

template <Direction kDirection>
constexpr Bitboard StepFrom(Bitboard squares) {
  return Shift<kDirection>(squares) & Landings(kDirection);
}

// The squares themselves and all their neighbours.
constexpr Bitboard KingZone(Bitboard squares) {
  const Bitboard row = squares | StepFrom<kEast>(squares) | StepFrom<kWest>(squares);
  return row | StepFrom<kNorth>(row) | StepFrom<kSouth>(row);
}

}  // namespace crosscheck
