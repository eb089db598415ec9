#include "chess/mistakes/queens.h"

#include <bit>
#include <cstdlib>

namespace crosscheck {
namespace {

// How a queen's rays go wrong. The defaults are right.
struct Sight {
  int range = 7;
  bool diagonals = true;
  bool wraps = false;
  bool through_pawns = false;
  bool through_queens = false;
  bool hits_queens = false;
  int blind_from = -1;  // The queen on this index misses `blind_to`.
  int blind_to = -1;
};

uint64_t RayHits(const QueensCase& p, Square queen, int right, int up, const Sight& sight) {
  const uint64_t queens = p.queens[0].bit() | p.queens[1].bit();
  uint64_t hits = 0;
  for (int distance = 1; distance <= sight.range; ++distance) {
    const int file = queen.file() + right * distance;
    const int index = (queen.rank() + up * distance) * 8 + file;
    if (index < 0 || index > 63 || (!sight.wraps && (file < 0 || file > 7))) break;
    if (queen.index() == sight.blind_from && index == sight.blind_to) break;
    const uint64_t square = uint64_t{1} << index;
    hits |= square & (p.pawns.bits() | (sight.hits_queens ? queens : 0));
    if ((square & p.pawns.bits()) != 0 && !sight.through_pawns) break;
    if ((square & queens) != 0 && !sight.through_queens) break;
  }
  return hits;
}

uint64_t Hits(const QueensCase& p, size_t which, const Sight& sight = {}) {
  uint64_t hits = 0;
  for (int right = -1; right <= 1; ++right) {
    for (int up = -1; up <= 1; ++up) {
      const int axes = std::abs(right) + std::abs(up);
      if (axes == 1 || (axes == 2 && sight.diagonals))
        hits |= RayHits(p, p.queens[which], right, up, sight);
    }
  }
  return hits;
}

int Solve(const QueensCase& p, const Sight& sight = {}) {
  return std::popcount(Hits(p, 0, sight) | Hits(p, 1, sight));
}

template <class Keep>
int SolveWithSomePawns(const QueensCase& p, Keep keep) {
  QueensCase fewer = {{}, p.queens};
  for (size_t i = 0; i < p.pawns.size(); ++i) {
    if (keep(i, p.pawns[i])) fewer.pawns.push_back(p.pawns[i]);
  }
  return Solve(fewer);
}

int QueensFirst(const QueensCase& p) {
  SquareList all = p.pawns;
  for (const Square queen : p.queens) all.push_back(queen);
  return Solve({SquareList(std::span(all).subspan(2)), {all[0], all[1]}});
}

// A signed bitboard drags h8's bit along as it is shifted down, over the whole of rank 8.
int SignedShift(const QueensCase& p) {
  const bool negative = p.queens[0].index() == 63 || p.queens[1].index() == 63;
  const uint64_t smear = negative ? p.pawns.bits() & (uint64_t{0xFF} << 56) : 0;
  return std::popcount(Hits(p, 0) | Hits(p, 1) | smear);
}

}  // namespace

int QueensForgetting(const QueensCase& position, Square forgotten) {
  return std::popcount((Hits(position, 0) | Hits(position, 1)) & ~forgotten.bit());
}

int QueensWithTypo(const QueensCase& position, Square from, Square to) {
  return Solve(position, {.blind_from = from.index(), .blind_to = to.index()});
}

std::vector<Mistake<QueensCase, int>> QueensMistakes() {
  using Case = const QueensCase&;
  return {
      {"counts-twice", "A pawn that both queens attack counts only once.",
       [](Case p) { return std::popcount(Hits(p, 0)) + std::popcount(Hits(p, 1)); }},
      {"counts-twice-through-queen",
       "A pawn that both queens attack counts only once, and a queen cannot see through the other.",
       [](Case p) {
         return std::popcount(Hits(p, 0, {.through_queens = true})) +
                std::popcount(Hits(p, 1, {.through_queens = true}));
       }},
      {"sees-through-pawns",
       "A queen stops at the first piece, so a pawn behind another pawn is safe.",
       [](Case p) { return Solve(p, {.through_pawns = true}); }},
      {"counts-other-queen",
       "The other queen blocks a line, but it is not a pawn and does not count.",
       [](Case p) { return Solve(p, {.hits_queens = true}); }},
      {"one-queen", "Only the last square is taken for a queen, but the last two are queens.",
       [](Case p) { return std::popcount(Hits(p, 1)); }},
      {"queens-first", "The queens are the last two squares of the input, not the first two.",
       QueensFirst},
      {"no-diagonals", "A queen attacks along diagonals too.",
       [](Case p) { return Solve(p, {.diagonals = false}); }},
      {"file-wraps", "A ray runs off the side of the board and comes back on the other side.",
       [](Case p) { return Solve(p, {.wraps = true}); }},
      {"missing-fill-step",
       "Rays end after four squares, as when the last step of a bitboard fill is missing.",
       [](Case p) { return Solve(p, {.range = 4}); }},
      {"six-steps", "Rays end after six squares, but crossing the board takes seven.",
       [](Case p) { return Solve(p, {.range = 6}); }},
      {"signed-shift",
       "A queen on h8 hits all of rank 8, as when a signed bitboard is shifted right.",
       SignedShift},
      {"no-back-rank-pawns", "Pawns may stand on ranks 1 and 8 here.",
       [](Case p) {
         return SolveWithSomePawns(p, [](size_t, Square pawn) { return pawn.rank() % 7 != 0; });
       }},
      {"thirty-two-pieces", "Only 32 pieces are kept, but there may be 64.",
       [](Case p) { return SolveWithSomePawns(p, [](size_t i, Square) { return i < 30; }); }},
      {"four-bit-count", "The answer can be 16, which does not fit in four bits.",
       [](Case p) { return Solve(p) % 16; }},
      {"misses-h8-from-a1", "A queen on a1 misses h8: the ray stops before index 63.",
       [](Case p) { return Solve(p, {.blind_from = 0, .blind_to = 63}); }},
      {"misses-a1-from-h8", "A queen on h8 misses a1: the ray stops before index 0.",
       [](Case p) { return Solve(p, {.blind_from = 63, .blind_to = 0}); }},
      {"table-typo", "A queen on b1 misses h7, as with one wrong bit in a table of attacks.",
       [](Case p) { return Solve(p, {.blind_from = 1, .blind_to = 55}); }},
      {"sees-through-queen", "A queen sees through the other queen, which changes no count.",
       [](Case p) { return Solve(p, {.through_queens = true}); }, true},
  };
}

}  // namespace crosscheck
