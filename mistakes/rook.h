#pragma once

#include <vector>

#include "mistakes/mistake.h"
#include "problems/rook_types.h"

namespace crosscheck {

std::vector<Mistake<RookCase, RookAnswer>> RookMistakes();

// The rook never moves to `forgotten`.
RookAnswer RookForgetting(const RookCase& position, Square forgotten);

}  // namespace crosscheck
