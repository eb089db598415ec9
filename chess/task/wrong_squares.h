// For a problem whose answer is a set of squares: how an output differs from it.
#pragma once

#include "chess/board/square_list.h"
#include "results/verify.h"

namespace crosscheck {

struct WrongSquares {
  std::vector<Square> missing;
  std::vector<Square> surplus;  // A repeat counts too.
};

// Nothing unless `output` is squares and nothing else.
std::optional<WrongSquares> CompareSquares(std::string_view expected, std::string_view output);

// "Missing here: h7. Surplus here: b2."
std::string Describe(const WrongSquares& squares);

void MarkOnBoard(const WrongSquares& squares, Counterexample& example);

}  // namespace crosscheck
