#pragma once

#include <vector>

#include "chess/mistakes/mistake.h"
#include "chess/problems/sacrifice_types.h"

namespace crosscheck {

std::vector<Mistake<SacrificeCase, bool>> SacrificeMistakes();

// The rook never stops on `forgotten`.
bool SacrificeForgetting(const SacrificeCase& position, Square forgotten);

}  // namespace crosscheck
