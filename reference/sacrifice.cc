#include "reference/sacrifice.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace crosscheck {
namespace {

using Board = std::array<std::array<char, 8>, 8>;
constexpr char kEmpty = '\0';

Board SetUp(const SacrificeCase& p) {
  Board board = {};
  board[p.king.file()][p.king.rank()] = 'K';
  board[p.rook.file()][p.rook.rank()] = 'R';
  board[p.enemy_king.file()][p.enemy_king.rank()] = 'k';
  return board;
}

bool KingCanMoveTo(const SacrificeCase& p, Square to) {
  return Touch(p.king, to) && !Touch(p.enemy_king, to);
}

bool RookCanMoveTo(const Board& board, Square from, Square to) {
  if (from.file() != to.file() && from.rank() != to.rank()) return false;
  for (int file = std::min(from.file(), to.file()); file <= std::max(from.file(), to.file());
       ++file) {
    for (int rank = std::min(from.rank(), to.rank()); rank <= std::max(from.rank(), to.rank());
         ++rank) {
      if (Square(file, rank) != from && board[file][rank] != kEmpty) return false;
    }
  }
  return true;
}

}  // namespace

bool Touch(Square a, Square b) {
  return a != b && std::abs(a.file() - b.file()) <= 1 && std::abs(a.rank() - b.rank()) <= 1;
}

std::vector<WhiteMove> LegalWhiteMoves(const SacrificeCase& position) {
  const Board board = SetUp(position);
  const auto [king, rook, enemy_king] = position;
  std::vector<WhiteMove> moves;
  moves.reserve(8 + 14);
  for (int file = 0; file < 8; ++file) {
    for (int rank = 0; rank < 8; ++rank) {
      if (board[file][rank] != kEmpty) continue;
      const Square to(file, rank);
      if (KingCanMoveTo(position, to)) moves.push_back({'K', to, {to, rook, enemy_king}});
      if (RookCanMoveTo(board, rook, to)) moves.push_back({'R', to, {king, to, enemy_king}});
    }
  }
  return moves;
}

bool BlackCanTakeRook(const SacrificeCase& position) {
  const bool defended = Touch(position.king, position.rook);
  return Touch(position.enemy_king, position.rook) && !defended;
}

bool ReferenceSacrifice(const SacrificeCase& position) {
  for (const WhiteMove& move : LegalWhiteMoves(position)) {
    if (BlackCanTakeRook(move.after)) return true;
  }
  return false;
}

}  // namespace crosscheck
