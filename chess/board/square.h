#pragma once

#include <compare>
#include <cstdint>
#include <optional>

namespace crosscheck {

inline constexpr int kSquareCount = 64;

// Files and ranks count from 0. Indices run a1, b1, ... h1, a2, ... h8.
class Square {
 public:
  constexpr Square() = default;
  constexpr Square(int file, int rank) : index_(static_cast<uint8_t>(rank * 8 + file)) {}
  static constexpr Square FromIndex(int index) { return {index, 0}; }

  static constexpr std::optional<Square> IfOnBoard(int file, int rank) {
    if (file < 0 || file > 7 || rank < 0 || rank > 7) return std::nullopt;
    return Square(file, rank);
  }

  constexpr int file() const { return index_ % 8; }
  constexpr int rank() const { return index_ / 8; }
  constexpr int index() const { return index_; }
  constexpr uint64_t bit() const { return uint64_t{1} << index_; }

  constexpr bool operator==(const Square&) const = default;

  // The alphabetical order of their names.
  constexpr std::strong_ordering operator<=>(const Square& other) const {
    return file() * 8 + rank() <=> other.file() * 8 + other.rank();
  }

 private:
  uint8_t index_ = 0;
};

}  // namespace crosscheck
