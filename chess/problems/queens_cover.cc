// The boards that the judge always runs for queens.

#include <bit>

#include "chess/problems/geometry.h"
#include "chess/problems/queens.h"

namespace crosscheck {
namespace {

// For each square, the targets of a queen there that have no board yet.
using Pending = std::array<uint64_t, kSquareCount>;

uint64_t LinesOf(Square queen) {
  uint64_t lines = 0;
  for (const Step step : kQueenSteps) lines |= Ray(queen, step).bits();
  return lines;
}

// The pawns that the queen would attack if the other queen were not there.
uint64_t FirstPawns(Square queen, uint64_t pawns) {
  uint64_t first = 0;
  for (const Step step : kQueenSteps) {
    const SquareList& line = Ray(queen, step);
    const Square* hit =
        std::ranges::find_if(line, [&](Square s) { return (pawns & s.bit()) != 0; });
    if (hit != line.end()) first |= hit->bit();
  }
  return first;
}

struct PartialBoard {
  std::array<Square, 2> queens;
  uint64_t pawns = 0;

  uint64_t AttackedOnlyBy(size_t which) const {
    return FirstPawns(queens[which], pawns) & ~FirstPawns(queens[1 - which], pawns);
  }

  int Gain(const Pending& pending) const {
    return std::popcount(AttackedOnlyBy(0) & pending[queens[0].index()]) +
           std::popcount(AttackedOnlyBy(1) & pending[queens[1].index()]);
  }

  Position Shuffled(Choices& choices) const {
    std::vector<Square> order;
    for (uint64_t bits = pawns; bits != 0; bits &= bits - 1) {
      order.push_back(Square::FromIndex(std::countr_zero(bits)));
    }
    choices.Shuffle(order);
    const int first = choices.Below(2);
    order.insert(order.end(), {queens[first], queens[1 - first]});
    return Position(order);
  }
};

// Adds each pawn that makes more pending pairs decisive.
PartialBoard FillGreedily(Square first, Square second, const Pending& pending) {
  PartialBoard partial = {{first, second}};
  int gain = 0;
  const uint64_t wanted =
      (pending[first.index()] | pending[second.index()]) & ~first.bit() & ~second.bit();
  for (uint64_t bits = wanted; bits != 0; bits &= bits - 1) {
    const PartialBoard fuller = {partial.queens, partial.pawns | (bits & -bits)};
    if (const int more = fuller.Gain(pending); more > gain) {
      partial = fuller;
      gain = more;
    }
  }
  return partial;
}

void CoverPairs(Choices& choices, Batch& boards) {
  constexpr int kPartnersTried = 8;
  Pending pending;
  for (int i = 0; i < kSquareCount; ++i) pending[i] = LinesOf(Square::FromIndex(i));
  for (int i = 0; i < kSquareCount; ++i) {
    while (pending[i] != 0) {
      PartialBoard best;
      for (int attempt = 0; attempt < kPartnersTried; ++attempt) {
        // Squares before i are finished, so they are partners of last resort.
        const int partner = choices.Between(attempt == 0 ? 0 : i, kSquareCount - 1);
        if (partner == i) continue;
        const PartialBoard partial =
            FillGreedily(Square::FromIndex(i), Square::FromIndex(partner), pending);
        if (partial.Gain(pending) > best.Gain(pending)) best = partial;
      }
      if (best.pawns == 0) continue;
      for (size_t which = 0; which < 2; ++which) {
        pending[best.queens[which].index()] &= ~best.AttackedOnlyBy(which);
      }
      boards.push_back(best.Shuffled(choices));
    }
  }
}

// Two queens far from the edge and from each other, and one more neighbour at a time.
void CoverAnswers(Choices& choices, Batch& boards) {
  PartialBoard partial = {{Square(1, 2), Square(5, 5)}};
  boards.push_back(partial.Shuffled(choices));
  for (const Square queen : partial.queens) {
    for (const Step step : kQueenSteps) {
      partial.pawns |= Ray(queen, step)[0].bit();
      boards.push_back(partial.Shuffled(choices));
    }
  }
}

}  // namespace

Batch Queens::Cover(Choices& choices) {
  Batch boards;
  CoverAnswers(choices, boards);
  for (int pieces = 2; pieces <= kSquareCount; ++pieces) {
    AddRandomSquares(pieces, choices, boards.emplace_back());
  }
  CoverPairs(choices, boards);
  return boards;
}

}  // namespace crosscheck
