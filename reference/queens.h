#pragma once

#include "board/diagram.h"
#include "problems/queens_types.h"

namespace crosscheck {

int ReferenceQueens(const QueensCase& position);

Explanation ExplainQueens(const QueensCase& position);

}  // namespace crosscheck
