#include "solvers/sacrifice.h"

namespace crosscheck {
namespace {

// Enemy kings that can take the rook after it slides ahead: any that touches an undefended stop,
// except from directly behind, where it would have been in the rook's way.
template <Direction kAhead>
Bitboard TakersAfterSlide(Bitboard king, Bitboard rook) {
  constexpr auto kBack = static_cast<Direction>(-kAhead);
  Bitboard takers = 0;
  for (Bitboard stop = StepFrom<kAhead>(rook); (stop & ~king) != 0; stop = StepFrom<kAhead>(stop)) {
    takers |= KingZone(stop & ~KingZone(king)) & ~stop & ~StepFrom<kBack>(stop);
  }
  return takers;
}

// Enemy kings that touch the rook, and leave our king a step that abandons it.
Bitboard TakersAfterKingStep(Bitboard king, Bitboard rook) {
  Bitboard takers = 0;
  for (Bitboard steps = KingZone(king) & ~king & ~KingZone(rook); steps != 0; steps &= steps - 1) {
    takers |= KingZone(rook) & ~KingZone(steps & -steps);
  }
  return takers;
}

SacrificeTable BuildTable() {
  SacrificeTable table;
  for (size_t i = 0; i < table.size(); ++i) {
    const Bitboard king = Bitboard{1} << i / kSquareCount;
    const Bitboard rook = Bitboard{1} << i % kSquareCount;
    table[i] = TakersAfterSlide<kNorth>(king, rook) | TakersAfterSlide<kSouth>(king, rook) |
               TakersAfterSlide<kEast>(king, rook) | TakersAfterSlide<kWest>(king, rook) |
               TakersAfterKingStep(king, rook);
  }
  return table;
}

}  // namespace

const SacrificeTable& WinningEnemySquares() {
  static const SacrificeTable table = BuildTable();
  return table;
}

}  // namespace crosscheck
