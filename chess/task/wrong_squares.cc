#include "chess/task/wrong_squares.h"

#include "base/display.h"
#include "base/strings.h"
#include "chess/board/notation.h"

namespace crosscheck {
namespace {

std::optional<std::vector<Square>> SquaresIn(std::string_view text) {
  std::vector<Square> squares;
  for (const std::string_view token : Words(text)) {
    const std::optional<Square> square = ParseSquare(Lower(token));
    if (!square) return std::nullopt;
    squares.push_back(*square);
  }
  return squares;
}

std::string Names(const std::vector<Square>& squares) {
  std::vector<std::string> names;
  for (const Square square : squares) {
    if (!IsOneOf(NameOf(square), names)) names.emplace_back(NameOf(square));
  }
  return ListInWords(names);
}

}  // namespace

std::optional<WrongSquares> CompareSquares(std::string_view expected, std::string_view output) {
  const auto wanted = SquaresIn(expected);
  const auto given = SquaresIn(output);
  if (!wanted || !given) return std::nullopt;
  WrongSquares wrong = {*wanted};
  for (const Square square : *given) {
    if (std::erase(wrong.missing, square) == 0) wrong.surplus.push_back(square);
  }
  if (wrong.missing.empty() && wrong.surplus.empty()) return std::nullopt;
  return wrong;
}

std::string Describe(const WrongSquares& squares) {
  std::vector<std::string> parts;
  if (!squares.missing.empty()) parts.push_back(Cat("Missing here: ", Names(squares.missing), "."));
  if (!squares.surplus.empty()) parts.push_back(Cat("Surplus here: ", Names(squares.surplus), "."));
  return Join(parts, " ");
}

void MarkOnBoard(const WrongSquares& squares, Counterexample& example) {
  const auto mark = [&](const std::vector<Square>& marked, char sign, std::string_view meaning) {
    bool drawn = false;
    for (const Square square : marked) {
      char& cell = example.diagram[square.index()];
      if (cell != '.' && cell != '*') continue;
      cell = sign;
      drawn = true;
    }
    if (drawn)
      Append(example.reason, " A ", std::string(1, sign), " marks a ", meaning, " square.");
  };
  mark(squares.missing, '?', "missing");
  mark(squares.surplus, '!', "surplus");
}

}  // namespace crosscheck
