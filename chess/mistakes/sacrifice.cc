#include "chess/mistakes/sacrifice.h"

#include <cstdlib>

namespace crosscheck {
namespace {

enum class Slip {
  kNone,
  kIgnoresDefence,
  kPassesKing,
  kPassesEnemy,
  kPassesBoth,
  kNeverChecks,
  kNeverChecksOffLines,
  kKingStays,
  kNoDiagonalCapture,
  kDefenceTableGap,
  kDefenceWraps,
  kCaptureWraps,
  kRookWraps,
  kNeverSouth,
  kSixSteps,
  kForgetsH8,
  kForgetsA1,
};

bool Near(Square a, Square b) {
  return std::abs(a.file() - b.file()) <= 1 && std::abs(a.rank() - b.rank()) <= 1;
}

bool InLine(Square a, Square b) { return a.file() == b.file() || a.rank() == b.rank(); }

// Neighbours by index alone, as if the h-file touched the a-file.
bool NearByIndex(Square a, Square b) {
  const int gap = std::abs(a.index() - b.index());
  return gap <= 1 || (gap >= 7 && gap <= 9);
}

bool Defends(Slip slip, Square king, Square rook) {
  switch (slip) {
    case Slip::kIgnoresDefence: return false;
    case Slip::kDefenceTableGap: return Near(king, rook) && rook.index() - king.index() != 9;
    case Slip::kDefenceWraps: return NearByIndex(king, rook);
    default: return Near(king, rook);
  }
}

bool Captures(Slip slip, Square enemy, Square rook) {
  switch (slip) {
    case Slip::kNeverChecks:
    case Slip::kNeverChecksOffLines: return Near(enemy, rook) && !InLine(enemy, rook);
    case Slip::kNoDiagonalCapture: return Near(enemy, rook) && InLine(enemy, rook);
    case Slip::kCaptureWraps: return NearByIndex(enemy, rook);
    default: return Near(enemy, rook);
  }
}

bool Hangs(Slip slip, const SacrificeCase& p) {
  return Captures(slip, p.enemy_king, p.rook) && !Defends(slip, p.king, p.rook);
}

bool SlideWorks(Slip slip, const SacrificeCase& p, int step, int forgotten = -1) {
  const int first = slip == Slip::kForgetsA1 ? 1 : 0;
  const int last = slip == Slip::kForgetsH8 ? 62 : 63;
  for (int distance = 1; distance <= (slip == Slip::kSixSteps ? 6 : 7); ++distance) {
    const int index = p.rook.index() + step * distance;
    if (index < first || index > last) break;
    const Square to = Square::FromIndex(index);
    if (!InLine(to, p.rook) && slip != Slip::kRookWraps) break;
    if (to == p.king && slip != Slip::kPassesKing && slip != Slip::kPassesBoth) break;
    if (to == p.enemy_king && slip != Slip::kPassesEnemy && slip != Slip::kPassesBoth) break;
    if (index == forgotten) continue;
    if (to != p.king && to != p.enemy_king && Hangs(slip, {p.king, to, p.enemy_king})) return true;
  }
  return false;
}

bool KingStepWorks(Slip slip, const SacrificeCase& p) {
  if (slip == Slip::kKingStays) return false;
  for (int i = 0; i < 9; ++i) {
    const auto to = Square::IfOnBoard(p.king.file() + i % 3 - 1, p.king.rank() + i / 3 - 1);
    if (!to || *to == p.king || *to == p.rook || Near(*to, p.enemy_king)) continue;
    if (slip == Slip::kNeverChecksOffLines && InLine(*to, p.rook)) continue;
    if (Hangs(slip, {*to, p.rook, p.enemy_king})) return true;
  }
  return false;
}

bool Solve(Slip slip, const SacrificeCase& p) {
  return SlideWorks(slip, p, 1) || SlideWorks(slip, p, -1) || SlideWorks(slip, p, 8) ||
         (slip != Slip::kNeverSouth && SlideWorks(slip, p, -8)) || KingStepWorks(slip, p);
}

template <Slip kSlip>
bool With(const SacrificeCase& position) {
  return Solve(kSlip, position);
}

bool SwapsKingAndRook(const SacrificeCase& p) {
  return Solve(Slip::kNone, {p.rook, p.king, p.enemy_king});
}

}  // namespace

bool SacrificeForgetting(const SacrificeCase& position, Square forgotten) {
  for (const int step : {1, -1, 8, -8}) {
    if (SlideWorks(Slip::kNone, position, step, forgotten.index())) return true;
  }
  return KingStepWorks(Slip::kNone, position);
}

std::vector<Mistake<SacrificeCase, bool>> SacrificeMistakes() {
  return {
      {"ignores-defence",
       "Our king's defence of the rook is ignored, either wholly or only along the diagonals; the "
       "two give the same answers.",
       With<Slip::kIgnoresDefence>},
      {"rook-passes-king", "The rook cannot pass through our own king.", With<Slip::kPassesKing>},
      {"rook-passes-both-kings", "The rook cannot pass through either king.",
       With<Slip::kPassesBoth>},
      {"never-gives-check",
       "The program never gives check, but a rook that gives check can be taken too. A jury that "
       "reads the statement that way may accept it.",
       With<Slip::kNeverChecks>},
      {"never-gives-check-king-off-lines",
       "The program never gives check, and keeps our king off its own rook's lines; chess allows "
       "both. A jury that reads the statement otherwise must decide.",
       With<Slip::kNeverChecksOffLines>},
      {"no-diagonal-capture", "The black king also captures diagonally.",
       With<Slip::kNoDiagonalCapture>},
      {"defence-table-gap",
       "The list of squares that our king defends lacks the step up and to the right.",
       With<Slip::kDefenceTableGap>},
      {"defence-wraps", "Our king's defence wraps round from one side of the board to the other.",
       With<Slip::kDefenceWraps>},
      {"capture-wraps",
       "The black king's reach wraps round from one side of the board to the other.",
       With<Slip::kCaptureWraps>},
      {"rook-wraps", "The rook runs off the side of the board into the next rank.",
       With<Slip::kRookWraps>},
      {"never-moves-down", "The rook never moves towards rank 1; check the signs of its steps.",
       With<Slip::kNeverSouth>},
      {"six-steps", "The rook moves at most six squares, but crossing the board takes seven.",
       With<Slip::kSixSteps>},
      {"forgets-h8", "The rook never moves to h8: a bound stops at index 62.",
       With<Slip::kForgetsH8>},
      {"forgets-a1", "The rook never moves to a1: index 0 is taken for off the board.",
       With<Slip::kForgetsA1>},
      {"swaps-king-and-rook", "The squares come in the order our king, our rook, the enemy king.",
       SwapsKingAndRook},
      {"never-moves-king",
       "Only rook moves are tried. With Black in check, a king move can be the only way.",
       With<Slip::kKingStays>, true},
      {"rook-passes-enemy", "The rook cannot pass through the black king.",
       With<Slip::kPassesEnemy>, true},
  };
}

}  // namespace crosscheck
