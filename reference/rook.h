#pragma once

#include "chess/board/diagram.h"
#include "chess/problems/rook_types.h"

namespace crosscheck {

// Along the rank from a to h, then along the file from 1 to 8.
RookAnswer ReferenceRook(const RookCase& position);

Explanation ExplainRook(const RookCase& position);

}  // namespace crosscheck
