#include "solvers/rook.h"

#include <array>
#include <bit>
#include <cstring>

#include "solvers/bitboard.h"

namespace crosscheck {
namespace {

constexpr RookAnswer Moves(Square rook) {
  RookAnswer moves;
  for (const Bitboard line : {kRank1 << 8 * rook.rank(), kFileA << rook.file()}) {
    for (Bitboard left = line & ~rook.bit(); left != 0; left &= left - 1) {
      moves.push_back(Square::FromIndex(std::countr_zero(left)));
    }
  }
  return moves;
}

constexpr size_t kAnswerBytes = size_t{14} * 3;

constexpr auto kAnswerText = [] {
  std::array<std::array<char, kTidyBytesPerAnswer>, kSquareCount> table = {};
  for (int index = 0; index < kSquareCount; ++index) {
    char* text = table[index].data();
    for (const Square to : Moves(Square::FromIndex(index))) {
      *text++ = static_cast<char>('a' + to.file());
      *text++ = static_cast<char>('1' + to.rank());
      *text++ = '\n';
    }
  }
  return table;
}();

}  // namespace

RookAnswer SolveRook(const RookCase& position) { return Moves(position.rook); }

size_t SolveTidyRook(const char* text, size_t lines, char*& out) {
  char* next = out;
  size_t done = 0;
  for (; done < lines; ++done, text += 3, next += kAnswerBytes) {
    const auto file = static_cast<unsigned>(text[0] - 'a');
    const auto rank = static_cast<unsigned>(text[1] - '1');
    if ((file | rank) > 7 || text[2] != '\n') break;
    std::memcpy(next, kAnswerText[rank * 8 + file].data(), kTidyBytesPerAnswer);
  }
  out = next;
  return done;
}

}  // namespace crosscheck
