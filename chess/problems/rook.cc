#include "chess/problems/rook.h"

#include "chess/problems/geometry.h"

namespace crosscheck {

Position Rook::Generate(Choices& choices) { return {PickEdgySquare(choices)}; }

TagSet Rook::Tags(const Case& position) {
  const int edges = EdgesTouched(position.rook);
  return TagIf(edges == 2, kCorner) | TagIf(edges > 0, kEdge) | TagIf(edges == 0, kInside) |
         TagIf(position.rook.file() == position.rook.rank(), kLongDiagonal);
}

}  // namespace crosscheck
