#pragma once

#include <array>

#include "chess/problems/sacrifice_types.h"
#include "solvers/bitboard.h"

namespace crosscheck {

// At [king * 64 + rook], the squares of the enemy king for which the answer is YES.
using SacrificeTable = std::array<Bitboard, size_t{kSquareCount} * kSquareCount>;

const SacrificeTable& WinningEnemySquares();

inline bool SolveSacrifice(const SacrificeCase& position) {
  const Bitboard enemies =
      WinningEnemySquares()[position.king.index() * kSquareCount + position.rook.index()];
  return (enemies & position.enemy_king.bit()) != 0;
}

}  // namespace crosscheck
