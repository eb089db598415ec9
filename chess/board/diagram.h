// A diagram is 64 characters in square order: K, R, Q for White, k and p for Black, '.' for an
// empty square. A square that the answer rests on is '*' when empty and 'x' under a pawn.
// The judge adds '?' for a square that an output lacks, and '!' for one too many.
#pragma once

#include <string>
#include <string_view>

#include "chess/board/square_list.h"

namespace crosscheck {

// Why an answer is right.
struct Explanation {
  std::string reason;
  SquareList marked;
};

// `letters[i]` stands on `pieces[i]`.
std::string MakeDiagram(const SquareList& pieces, std::string_view letters,
                        const SquareList& marked);

// Nine lines, with rank 8 on top and the files' names below.
std::string DrawDiagram(std::string_view diagram);

}  // namespace crosscheck
