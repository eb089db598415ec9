#pragma once

#include <vector>

#include "mistakes/mistake.h"
#include "problems/queens_types.h"

namespace crosscheck {

std::vector<Mistake<QueensCase, int>> QueensMistakes();

}  // namespace crosscheck
