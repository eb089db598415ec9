#pragma once

#include "chess/board/square.h"

namespace crosscheck {

// White has the king and the rook, and moves.
struct SacrificeCase {
  Square king;
  Square rook;
  Square enemy_king;
};

}  // namespace crosscheck
