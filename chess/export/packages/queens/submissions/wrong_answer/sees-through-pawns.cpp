// Wrong: a pawn on a queen's line is safe when another pawn stands in between.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

int main() {
  const std::vector<std::string> squares(std::istream_iterator<std::string>(std::cin), {});
  const auto in_line_with_a_queen = [&](const std::string& pawn) {
    return std::any_of(squares.end() - 2, squares.end(), [&](const std::string& queen) {
      return pawn[0] == queen[0] || pawn[1] == queen[1] ||
             std::abs(pawn[0] - queen[0]) == std::abs(pawn[1] - queen[1]);
    });
  };
  std::cout << std::count_if(squares.begin(), squares.end() - 2, in_line_with_a_queen) << '\n';
}
