#include "chess/problems/geometry.h"

#include <bit>
#include <vector>

namespace crosscheck {
namespace {

size_t RayNumber(Square from, Step step) {
  return from.index() * 9 + (step.files + 1) * 3 + step.ranks + 1;
}

std::vector<SquareList> AllRays() {
  std::vector<SquareList> rays(size_t{kSquareCount} * 9);
  for (int index = 0; index < kSquareCount; ++index) {
    const Square from = Square::FromIndex(index);
    for (const Step step : kQueenSteps) {
      Square last = from;
      while (const auto next =
                 Square::IfOnBoard(last.file() + step.files, last.rank() + step.ranks)) {
        rays[RayNumber(from, step)].push_back(last = *next);
      }
    }
  }
  return rays;
}

}  // namespace

const SquareList& Ray(Square from, Step step) {
  static const std::vector<SquareList> rays = AllRays();
  return rays[RayNumber(from, step)];
}

Square PickEdgySquare(Choices& choices) {
  const auto coordinate = [&] {
    return choices.OneIn(4) ? 7 * choices.Below(2) : choices.Below(8);
  };
  const int file = coordinate();
  return {file, coordinate()};
}

void AddRandomSquares(int count, Choices& choices, SquareList& squares) {
  std::array<Square, kSquareCount> vacant;
  int left = 0;
  for (uint64_t bits = ~squares.bits(); bits != 0; bits &= bits - 1) {
    vacant[left++] = Square::FromIndex(std::countr_zero(bits));
  }
  for (; count > 0 && left > 0; --count) {
    Square& chosen = vacant[choices.Below(left)];
    squares.push_back(chosen);
    chosen = vacant[--left];
  }
}

}  // namespace crosscheck
