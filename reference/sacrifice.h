#pragma once

#include <vector>

#include "chess/board/diagram.h"
#include "chess/problems/sacrifice_types.h"

namespace crosscheck {

struct WhiteMove {
  char piece;  // 'K' or 'R'.
  Square to;
  SacrificeCase after;
};

std::vector<WhiteMove> LegalWhiteMoves(const SacrificeCase& position);
bool Touch(Square a, Square b);
bool BlackCanTakeRook(const SacrificeCase& position);

bool ReferenceSacrifice(const SacrificeCase& position);

Explanation ExplainSacrifice(const SacrificeCase& position);

}  // namespace crosscheck
