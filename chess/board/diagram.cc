#include "chess/board/diagram.h"

namespace crosscheck {

std::string MakeDiagram(const SquareList& pieces, std::string_view letters,
                        const SquareList& marked) {
  std::string diagram(kSquareCount, '.');
  for (size_t i = 0; i < pieces.size(); ++i) diagram[pieces[i].index()] = letters[i];
  for (const Square square : marked) {
    char& cell = diagram[square.index()];
    if (cell == '.') cell = '*';
    if (cell == 'p') cell = 'x';
  }
  return diagram;
}

std::string DrawDiagram(std::string_view diagram) {
  if (diagram.size() != kSquareCount) return "";
  std::string text;
  for (int rank = 7; rank >= 0; --rank) {
    text += {static_cast<char>('1' + rank), ' '};
    for (int file = 0; file < 8; ++file) text += {' ', diagram[Square(file, rank).index()]};
    text += '\n';
  }
  return text + "   a b c d e f g h\n";
}

}  // namespace crosscheck
