// The queens rule, with no branch and no table. A Word is a bitboard, a SIMD vector of bitboards,
// or a Z3 term: the solvers and the proof all run this text.
#pragma once

#include "solvers/bitboard.h"

namespace crosscheck {

// Kogge-Stone fill: the queens, and the `open` squares that they reach by steps of kBits.
// `open2` and `open4` are the open squares that end a run of two, and of four, open squares.
template <int kBits, class Word>
[[gnu::always_inline]] inline Word Fill(const Word& queens, const Word& open, const Word& open2,
                                        const Word& open4) {
  Word reached = queens | (open & Shift<kBits>(queens));
  reached = reached | (open2 & Shift<2 * kBits>(reached));
  return reached | (open4 & Shift<4 * kBits>(reached));
}

template <class Word>
struct Rays {
  Word forward;
  Word backward;
};

// The squares attacked both ways along a line, before those that wrapped round are masked off.
// The backward runs are the forward ones seen from their other end, which saves two operations.
template <Direction kForward, class Word>
[[gnu::always_inline]] inline Rays<Word> AlongLine(const Word& queens, const Word& open) {
  const Word open2 = open & Shift<kForward>(open);
  const Word open4 = open2 & Shift<2 * kForward>(open2);
  return {Shift<kForward>(Fill<kForward>(queens, open, open2, open4)),
          Shift<-kForward>(
              Fill<-kForward>(queens, open, Shift<-kForward>(open2), Shift<-3 * kForward>(open4)))};
}

// The pawns that at least one of the queens attacks. No square may be in both words.
template <class Word>
[[gnu::always_inline]] inline Word AttackedPawns(const Word& pawns, const Word& queens) {
  const Word empty = ~(pawns | queens);
  // No ray that changes file goes on from a side file, so closing both stops every wrap-around.
  const Word inner = empty & ~(kFileA | kFileH);
  const Rays<Word> file = AlongLine<kNorth>(queens, empty);
  const Rays<Word> rising = AlongLine<kNorthEast>(queens, inner);
  const Rays<Word> falling = AlongLine<kNorthWest>(queens, inner);
  const Word west = AlongLine<kEast>(queens, inner).backward;
  // East needs no fill: subtracting the square after a queen borrows from the first blocker.
  const Word blockers = ~(empty & ~kFileH);
  const Word east = ~(blockers - Shift<kEast>(queens & ~kFileH));

  const Word eastward = (rising.forward | falling.backward) & ~kFileA;
  const Word westward = (rising.backward | falling.forward | west) & ~kFileH;
  return pawns & (file.forward | file.backward | east | eastward | westward);
}

}  // namespace crosscheck
