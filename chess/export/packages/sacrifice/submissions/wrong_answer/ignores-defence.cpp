// Wrong: the black king cannot take a rook that the white king defends.

#include <cstdlib>
#include <iostream>
#include <string>

int main() {
  std::string king;
  std::cin >> king;
  for (std::string rook, enemy; std::cin >> king >> rook >> enemy;) {
    const auto beside_enemy = [&](const std::string& to) {
      return std::abs(to[0] - enemy[0]) <= 1 && std::abs(to[1] - enemy[1]) <= 1;
    };
    bool taken = false;
    for (int direction = 0; direction < 4; ++direction) {
      std::string to = rook;
      char& moving = to[direction / 2];
      const char off_the_board = "i`90"[direction];
      while (true) {
        moving = static_cast<char>(direction % 2 == 0 ? moving + 1 : moving - 1);
        if (moving == off_the_board || to == king || to == enemy) break;
        taken = taken || beside_enemy(to);
      }
    }
    std::cout << (taken ? "YES\n" : "NO\n");
  }
}
