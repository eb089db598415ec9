#include "chess/mistakes/rook.h"

namespace crosscheck {
namespace {

constexpr int kNothing = -1;

// Two loops from `first` to `last`, each leaving out one coordinate.
RookAnswer Cross(Square rook, int skipped_file, int skipped_rank, int first = 0, int last = 7) {
  RookAnswer squares;
  for (int file = first; file <= last; ++file) {
    if (file != skipped_file) squares.push_back({file, rook.rank()});
  }
  for (int rank = first; rank <= last; ++rank) {
    if (rank != skipped_rank) squares.push_back({rook.file(), rank});
  }
  return squares;
}

RookAnswer WrapsRound(const RookCase& p) {
  RookAnswer squares;
  for (int step = 1; step < 8; ++step)
    squares.push_back(Square::FromIndex((p.rook.index() + step) % 64));
  for (const Square square : Cross(p.rook, p.rook.file(), p.rook.rank())) {
    if (square.file() == p.rook.file()) squares.push_back(square);
  }
  return squares;
}

}  // namespace

RookAnswer RookForgetting(const RookCase& position, Square forgotten) {
  RookAnswer squares;
  for (const Square square : Cross(position.rook, position.rook.file(), position.rook.rank())) {
    if (square != forgotten) squares.push_back(square);
  }
  return squares;
}

std::vector<Mistake<RookCase, RookAnswer>> RookMistakes() {
  using Case = const RookCase&;
  return {
      {"own-square", "The rook's own square is printed too, but staying put is not a move.",
       [](Case p) { return Cross(p.rook, kNothing, p.rook.rank()); }},
      {"own-square-twice",
       "The whole rank and the whole file are printed; leave out the rook's own square.",
       [](Case p) { return Cross(p.rook, kNothing, kNothing); }},
      {"stops-early", "The loops stop one short, so the h-file and rank 8 are missing.",
       [](Case p) { return Cross(p.rook, p.rook.file(), p.rook.rank(), 0, 6); }},
      {"starts-late", "The loops start one late, so the a-file and rank 1 are missing.",
       [](Case p) { return Cross(p.rook, p.rook.file(), p.rook.rank(), 1, 7); }},
      {"skips-wrong-square",
       "The loop over ranks leaves out the rook's file number instead of its rank.",
       [](Case p) { return Cross(p.rook, p.rook.file(), p.rook.file()); }},
      {"swaps-file-and-rank",
       "File and rank are swapped: the letter is the file and the digit is the rank.",
       [](Case p) { return Cross({p.rook.rank(), p.rook.file()}, p.rook.rank(), p.rook.file()); }},
      {"rank-wraps", "Adding to the square's index runs off the h-file into the next rank.",
       WrapsRound},
  };
}

}  // namespace crosscheck
