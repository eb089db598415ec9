#pragma once

#include <array>

#include "chess/board/square_list.h"

namespace crosscheck {

struct QueensCase {
  SquareList pawns;
  std::array<Square, 2> queens;
};

}  // namespace crosscheck
