#pragma once

#include <vector>

#include "chess/mistakes/mistake.h"
#include "chess/problems/queens_types.h"

namespace crosscheck {

std::vector<Mistake<QueensCase, int>> QueensMistakes();

// A pawn on `forgotten` is never counted.
int QueensForgetting(const QueensCase& position, Square forgotten);

// The ray of a queen on `from` ends before `to`, as with one wrong bit in a table of attacks.
int QueensWithTypo(const QueensCase& position, Square from, Square to);

}  // namespace crosscheck
