#include "chess/problems/sacrifice.h"

#include <bit>

#include "chess/problems/geometry.h"

namespace crosscheck {
namespace {

bool ShareALine(Square a, Square b) { return a.file() == b.file() || a.rank() == b.rank(); }

bool IsBetween(Square middle, Square a, Square b) {
  return ShareALine(a, b) && ShareALine(a, middle) && ShareALine(middle, b) &&
         Distance(a, middle) + Distance(middle, b) == Distance(a, b);
}

bool IsInCheck(const SacrificeCase& p) {
  return ShareALine(p.rook, p.enemy_king) && !IsBetween(p.king, p.rook, p.enemy_king);
}

Square PickFrom(uint64_t squares, Choices& choices) {
  for (int skip = choices.Below(std::popcount(squares)); skip > 0; --skip) squares &= squares - 1;
  return Square::FromIndex(std::countr_zero(squares));
}

// The squares at most `files` files and `ranks` ranks from `centre`.
uint64_t Around(Square centre, int files, int ranks) {
  const uint64_t row = ((uint64_t{2} << 2 * files) - 1) << centre.file() >> files & 0xFF;
  uint64_t squares = 0;
  for (int rank = std::max(0, centre.rank() - ranks); rank <= std::min(7, centre.rank() + ranks);
       ++rank) {
    squares |= row << 8 * rank;
  }
  return squares;
}

int KingMovesThatWork(const SacrificeCase& p) {
  if (Distance(p.rook, p.enemy_king) != 1) return 0;
  return std::popcount(Around(p.king, 1, 1) & ~p.king.bit() & ~Around(p.rook, 1, 1) &
                       ~Around(p.enemy_king, 1, 1));
}

}  // namespace

std::string_view Sacrifice::Flaw(const Case& position) {
  return Distance(position.king, position.enemy_king) == 1 ? "the kings touch" : "";
}

std::string_view Sacrifice::Impossibility(const Case& position) {
  return IsInCheck(position) ? "Black is already in check with White to move" : "";
}

// Uniform positions are mostly dull, so the pieces are often close or in line.
Position Sacrifice::Generate(Choices& choices) {
  const Square enemy = PickEdgySquare(choices);
  const int reach = choices.Pick(std::array{2, 2, 3, 7});
  const Square king = PickFrom(Around(enemy, reach, reach) & ~Around(enemy, 1, 1), choices);
  const uint64_t rook_squares = choices.Pick(std::array{
      Around(enemy, 7, 7),
      Around(enemy, 1, 1),
      Around(enemy, 2, 2),
      Around(enemy, 1, 7) | Around(enemy, 7, 1),
      Around(king, 0, 7) | Around(king, 7, 0),
  });
  return {king, PickFrom(rook_squares & ~king.bit() & ~enemy.bit(), choices), enemy};
}

TagSet Sacrifice::Tags(const Case& position) {
  const auto [king, rook, enemy] = position;
  TagSet tags = 0;
  int rook_moves = 0;
  int checks = 0;
  int shortest = 8;
  for (const Step step : kRookSteps) {
    bool past_king = false;
    for (const Square to : Ray(rook, step)) {
      if (to == enemy) break;
      past_king |= to == king;
      if (Distance(to, enemy) != 1) continue;
      const bool defended = Distance(to, king) == 1;
      tags |= TagIf(past_king && !defended, kBlockedRook) |
              TagIf(!past_king && defended, kDefendedSquare);
      if (past_king || defended) continue;
      ++rook_moves;
      checks += ShareALine(to, enemy);
      shortest = std::min(shortest, Distance(rook, to));
    }
  }
  const int king_moves = KingMovesThatWork(position);
  return tags | TagIf(IsInCheck(position), kInCheck) | TagIf(king_moves > 0, kKingMove) |
         TagIf(king_moves > 0 && rook_moves == 0, kOnlyKingMove) |
         TagIf(rook_moves > 0 && checks == rook_moves, kOnlyChecks) |
         TagIf(rook_moves + king_moves == 1, kOneWay) | TagIf(shortest == 7, kLongMove) |
         TagIf(IsBetween(king, rook, enemy), kKingShields) |
         TagIf(EdgesTouched(enemy) > 0, kEnemyOnEdge) |
         TagIf(EdgesTouched(enemy) == 2, kEnemyInCorner);
}

}  // namespace crosscheck
