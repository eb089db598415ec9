#include "chess/board/notation.h"

namespace crosscheck {

std::string NameOf(Square square) {
  return {static_cast<char>('a' + square.file()), static_cast<char>('1' + square.rank())};
}

std::string NamesOf(const SquareList& squares, std::string_view separator) {
  std::string names;
  for (const Square square : squares) {
    if (!names.empty()) names += separator;
    names += NameOf(square);
  }
  return names;
}

std::optional<Square> ParseSquare(std::string_view name) {
  if (name.size() != 2) return std::nullopt;
  return Square::IfOnBoard(name[0] - 'a', name[1] - '1');
}

}  // namespace crosscheck
