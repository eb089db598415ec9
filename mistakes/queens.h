#pragma once

#include <vector>

#include "mistakes/mistake.h"
#include "problems/queens_types.h"

namespace crosscheck {

std::vector<Mistake<QueensCase, int>> QueensMistakes();

// A pawn on `forgotten` is never counted.
int QueensForgetting(const QueensCase& position, Square forgotten);

// The ray of a queen on `from` ends before `to`, as with one wrong bit in a table of attacks.
int QueensWithTypo(const QueensCase& position, Square from, Square to);

}  // namespace crosscheck
