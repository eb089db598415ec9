// Lines and distances for validity, tags and generators. Solvers and references cannot see this.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/choices.h"
#include "chess/board/square_list.h"

namespace crosscheck {

struct Step {
  int files;
  int ranks;
};

inline constexpr std::array<Step, 4> kRookSteps = {{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
inline constexpr std::array<Step, 8> kQueenSteps = {
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

inline int Distance(Square a, Square b) {
  return std::max(std::abs(a.file() - b.file()), std::abs(a.rank() - b.rank()));
}

// 1 on an edge, 2 in a corner.
inline int EdgesTouched(Square square) {
  return (square.file() % 7 == 0) + (square.rank() % 7 == 0);
}

// From the next square to the edge of the board.
const SquareList& Ray(Square from, Step step);

// Edges and corners come up far more often than by chance.
Square PickEdgySquare(Choices& choices);

// Appends `count` of the squares that `squares` lacks, each as likely as any other.
void AddRandomSquares(int count, Choices& choices, SquareList& squares);

}  // namespace crosscheck
