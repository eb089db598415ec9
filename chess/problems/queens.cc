#include "chess/problems/queens.h"

#include <bit>

#include "chess/problems/geometry.h"

namespace crosscheck {
namespace {

Square PickSecondQueen(Square first, Choices& choices) {
  if (choices.OneIn(4)) {
    const SquareList& line = Ray(first, choices.Pick(kQueenSteps));
    if (!line.empty()) return choices.Pick(line);
  }
  const Square second = PickEdgySquare(choices);
  return second != first ? second : Square::FromIndex(first.index() ^ 9);
}

// Random boards rarely have a distant target, since a nearer pawn shields it.
void AddPawnsOnLines(Square queen, int odds, Choices& choices, SquareList& pieces) {
  for (const Step step : kQueenSteps) {
    const SquareList& line = Ray(queen, step);
    if (line.empty() || !choices.OneIn(odds)) continue;
    const Square pawn = choices.OneIn(3) ? line[line.size() - 1] : choices.Pick(line);
    if (!pieces.Has(pawn)) pieces.push_back(pawn);
  }
}

}  // namespace

Position Queens::Generate(Choices& choices) {
  const Square first = PickEdgySquare(choices);
  const Square second = PickSecondQueen(first, choices);
  SquareList pieces = {first, second};
  const int style = choices.Below(8);
  if (style >= 4) {
    for (const Square queen : {first, second})
      AddPawnsOnLines(queen, style / 2 - 1, choices, pieces);
  }
  const int scattered =
      style == 3 ? choices.Between(58, 62) : choices.Below(style == 1 || style == 2 ? 63 : 5);
  AddRandomSquares(scattered, choices, pieces);

  Position position(std::span(pieces).subspan(2));
  position.push_back(first);
  position.push_back(second);
  return position;
}

TagSet Queens::Tags(const Case& board) {
  TagSet tags = 0;
  std::array<uint64_t, 2> attacked = {};
  for (size_t i = 0; i < 2; ++i) {
    const Square queen = board.queens[i];
    tags |= TagIf(EdgesTouched(queen) > 0, kQueenOnEdge) |
            TagIf(EdgesTouched(queen) == 2, kQueenInCorner);
    for (const Step step : kQueenSteps) {
      const SquareList& line = Ray(queen, step);
      for (const Square square : line) {
        if (square == board.queens[1 - i]) {
          tags |= TagIf(true, kQueensFace);
          break;
        }
        if (!board.pawns.Has(square)) continue;
        attacked[i] |= square.bit();
        tags |= TagIf(Distance(queen, square) == 7, kLongShot) |
                TagIf(std::popcount(line.bits() & board.pawns.bits()) > 1, kShieldedPawn);
        break;
      }
    }
  }
  const size_t pawns = board.pawns.size();
  const int count = std::popcount(attacked[0] | attacked[1]);
  return tags | TagIf(pawns == 0, kNoPawns) | TagIf(pawns > 30, kCrowded) |
         TagIf(pawns == 62, kFullBoard) | TagIf((attacked[0] & attacked[1]) != 0, kSharedTarget) |
         TagIf(pawns > 0 && count == 0, kNoneAttacked) | TagIf(count == 16, kSixteen);
}

}  // namespace crosscheck
