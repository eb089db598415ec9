#pragma once

#include "chess/problems/queens_types.h"
#include "solvers/backend.h"
#include "solvers/bitboard.h"

namespace crosscheck {

inline Bitboard QueensOf(const QueensCase& position) {
  return position.queens[0].bit() | position.queens[1].bit();
}

// Sets `counts[i]` to the number of `pawns[i]` that `queens[i]` attack. Any alignment will do.
using QueensSolver = void (*)(const Bitboard* pawns, const Bitboard* queens, size_t boards,
                              uint8_t* counts);

QueensSolver QueensSolverFor(Backend backend);

}  // namespace crosscheck
