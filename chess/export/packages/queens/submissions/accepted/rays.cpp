#include <iostream>
#include <set>
#include <string>
#include <vector>

int main() {
  std::vector<std::string> squares;
  for (std::string square; std::cin >> square;) squares.push_back(square);
  const std::set<std::string> pieces(squares.begin(), squares.end());
  const std::set<std::string> queens(squares.end() - 2, squares.end());
  std::set<std::string> attacked;
  for (const std::string& queen : queens) {
    for (int direction = 0; direction < 9; ++direction) {
      // Names off the board match no piece, so seven steps are always safe.
      for (int steps = 1; steps < 8; ++steps) {
        const std::string at = {static_cast<char>(queen[0] + steps * (direction % 3 - 1)),
                                static_cast<char>(queen[1] + steps * (direction / 3 - 1))};
        if (pieces.count(at) == 0) continue;
        if (queens.count(at) == 0) attacked.insert(at);
        break;
      }
    }
  }
  std::cout << attacked.size() << '\n';
}
