// Wrong: any square on the rook's lines is taken to be within reach, even behind a king.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>

int main() {
  std::string king;
  std::cin >> king;
  for (std::string rook, enemy; std::cin >> king >> rook >> enemy;) {
    bool taken = false;
    for (int i = 0; i < 64; ++i) {
      const int file = 'a' + i % 8;
      const int rank = '1' + i / 8;
      const auto steps_to = [&](const std::string& piece) {
        return std::max(std::abs(piece[0] - file), std::abs(piece[1] - rank));
      };
      taken = taken || ((file == rook[0]) != (rank == rook[1]) && steps_to(enemy) == 1 &&
                        steps_to(king) > 1);
    }
    std::cout << (taken ? "YES\n" : "NO\n");
  }
}
