#pragma once

#include "chess/board/diagram.h"
#include "chess/problems/queens_types.h"

namespace crosscheck {

int ReferenceQueens(const QueensCase& position);

Explanation ExplainQueens(const QueensCase& position);

}  // namespace crosscheck
