#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <span>

#include "chess/board/square.h"

namespace crosscheck {

// Up to 64 squares in order, with no allocation.
class SquareList {
 public:
  constexpr SquareList() = default;
  constexpr explicit SquareList(std::span<const Square> squares) {
    for (const Square square : squares) push_back(square);
  }
  constexpr SquareList(std::initializer_list<Square> squares) : SquareList(std::span(squares)) {}

  constexpr void push_back(Square square) {
    squares_[size_++] = square;
    bits_ |= square.bit();
  }

  // The squares must be distinct.
  constexpr Square TakeLast() {
    bits_ &= ~squares_[--size_].bit();
    return squares_[size_];
  }

  constexpr size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const Square* begin() const { return squares_.data(); }
  constexpr const Square* end() const { return begin() + size_; }
  constexpr Square operator[](size_t index) const { return squares_[index]; }
  constexpr bool Has(Square square) const { return (bits_ & square.bit()) != 0; }

  // The same squares as a set: bit i stands for the square with index i.
  constexpr uint64_t bits() const { return bits_; }

  constexpr bool operator==(const SquareList& other) const {
    return std::ranges::equal(*this, other);
  }

  // Simpler first: fewer squares, then alphabetical.
  constexpr bool operator<(const SquareList& other) const {
    if (size_ != other.size_) return size_ < other.size_;
    return std::ranges::lexicographical_compare(*this, other);
  }

 private:
  uint64_t bits_ = 0;
  std::array<Square, kSquareCount> squares_ = {};
  uint8_t size_ = 0;
};

}  // namespace crosscheck
