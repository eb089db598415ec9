// Wrong: a pawn that both queens attack counts only once.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <map>
#include <string>
#include <utility>
#include <vector>

int main() {
  const std::vector<std::string> squares(std::istream_iterator<std::string>(std::cin), {});
  int attacks = 0;
  for (auto queen = squares.end() - 2; queen != squares.end(); ++queen) {
    // By direction, then by distance: whether the piece there is a pawn.
    std::map<std::pair<int, int>, std::map<int, bool>> lines;
    for (auto piece = squares.begin(); piece != squares.end(); ++piece) {
      const int files = (*piece)[0] - (*queen)[0];
      const int ranks = (*piece)[1] - (*queen)[1];
      const int distance = std::max(std::abs(files), std::abs(ranks));
      if (distance == 0 || files % distance != 0 || ranks % distance != 0) continue;
      lines[{files / distance, ranks / distance}][distance] = piece < squares.end() - 2;
    }
    for (const auto& line : lines) attacks += line.second.begin()->second ? 1 : 0;
  }
  std::cout << attacks << '\n';
}
