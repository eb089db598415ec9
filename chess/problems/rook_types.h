#pragma once

#include "chess/board/square_list.h"

namespace crosscheck {

struct RookCase {
  Square rook;
};

// The squares that the rook reaches.
using RookAnswer = SquareList;

}  // namespace crosscheck
