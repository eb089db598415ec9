#pragma once

#include "chess/problems/rook_types.h"
#include "solvers/backend.h"

namespace crosscheck {

// Along the rank from a to h, then along the file from 1 to 8.
RookAnswer SolveRook(const RookCase& position);

// A TidySolver. Copying the answers is all the work, so SIMD has nothing to add.
size_t SolveTidyRook(const char* text, size_t lines, char*& out);

}  // namespace crosscheck
