#pragma once

#include <vector>

#include "chess/mistakes/mistake.h"
#include "chess/problems/rook_types.h"

namespace crosscheck {

std::vector<Mistake<RookCase, RookAnswer>> RookMistakes();

// The rook never moves to `forgotten`.
RookAnswer RookForgetting(const RookCase& position, Square forgotten);

}  // namespace crosscheck
