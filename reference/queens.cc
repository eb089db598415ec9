#include "reference/queens.h"

#include <array>

#include "base/display.h"
#include "base/strings.h"
#include "chess/board/notation.h"

namespace crosscheck {
namespace {

enum class Piece : char { kNone, kPawn, kQueen };
using Board = std::array<std::array<Piece, 8>, 8>;

Board SetUp(const QueensCase& position) {
  Board board = {};
  for (const Square pawn : position.pawns) board[pawn.file()][pawn.rank()] = Piece::kPawn;
  for (const Square queen : position.queens) board[queen.file()][queen.rank()] = Piece::kQueen;
  return board;
}

// Walks outwards in each of the eight directions, and stops at the first piece.
SquareList PawnsAttackedFrom(const Board& board, Square queen) {
  SquareList attacked;
  for (int right = -1; right <= 1; ++right) {
    for (int up = -1; up <= 1; ++up) {
      if (right == 0 && up == 0) continue;
      int file = queen.file() + right;
      int rank = queen.rank() + up;
      for (; Square::IfOnBoard(file, rank); file += right, rank += up) {
        if (board[file][rank] == Piece::kPawn) attacked.push_back({file, rank});
        if (board[file][rank] != Piece::kNone) break;
      }
    }
  }
  return attacked;
}

}  // namespace

int ReferenceQueens(const QueensCase& position) {
  const Board board = SetUp(position);
  std::array<std::array<bool, 8>, 8> attacked = {};
  for (const Square queen : position.queens) {
    for (const Square pawn : PawnsAttackedFrom(board, queen))
      attacked[pawn.file()][pawn.rank()] = true;
  }
  int count = 0;
  for (const Square pawn : position.pawns) {
    if (attacked[pawn.file()][pawn.rank()]) ++count;
  }
  return count;
}

Explanation ExplainQueens(const QueensCase& position) {
  const Board board = SetUp(position);
  SquareList attacked;
  std::vector<std::string> sentences;
  std::vector<std::string> shared;
  for (const Square queen : position.queens) {
    std::vector<std::string> targets;
    for (const Square pawn : PawnsAttackedFrom(board, queen)) {
      targets.push_back(NameOf(pawn));
      if (attacked.Has(pawn)) {
        shared.push_back(NameOf(pawn));
      } else {
        attacked.push_back(pawn);
      }
    }
    sentences.push_back(Cat("Q", NameOf(queen), " attacks ",
                            targets.empty() ? "no pawn" : ListInWords(targets), "."));
  }
  if (!shared.empty())
    sentences.push_back(Cat("A pawn that both attack (", Join(shared, ", "), ") counts once."));
  if (attacked.size() < position.pawns.size()) {
    sentences.push_back(Cat("Shielded or off their lines: ",
                            Count(position.pawns.size() - attacked.size(), "pawn"), "."));
  }
  return {Join(sentences, " "), attacked};
}

}  // namespace crosscheck
