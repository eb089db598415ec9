#pragma once

#include "chess/board/square_list.h"

namespace crosscheck {

// The rotations and reflections of the board. Number 0 changes nothing.
inline constexpr int kSymmetryCount = 8;

constexpr Square Transform(Square square, int symmetry) {
  const int file = (symmetry & 1) != 0 ? 7 - square.file() : square.file();
  const int rank = (symmetry & 2) != 0 ? 7 - square.rank() : square.rank();
  // NOLINTNEXTLINE(readability-suspicious-call-argument): a reflection in the diagonal.
  return (symmetry & 4) != 0 ? Square(rank, file) : Square(file, rank);
}

constexpr SquareList Transform(const SquareList& squares, int symmetry) {
  SquareList image;
  for (const Square square : squares) image.push_back(Transform(square, symmetry));
  return image;
}

}  // namespace crosscheck
