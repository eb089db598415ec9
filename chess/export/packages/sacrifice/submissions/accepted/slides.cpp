// Whenever a king move gives the rook up in a legal position, so does some rook move.

#include <array>
#include <cstdlib>
#include <iostream>

namespace {

using Point = std::array<int, 2>;

bool Near(Point a, Point b) { return std::abs(a[0] - b[0]) <= 1 && std::abs(a[1] - b[1]) <= 1; }

Point ReadPoint() {
  char file = 0;
  char rank = 0;
  std::cin >> file >> rank;
  return {file - 'a', rank - '1'};
}

}  // namespace

int main() {
  int cases = 0;
  for (std::cin >> cases; cases > 0; --cases) {
    const Point king = ReadPoint();
    const Point rook = ReadPoint();
    const Point enemy = ReadPoint();
    bool taken = false;
    for (const int axis : {0, 1}) {
      for (const int step : {-1, 1}) {
        Point to = rook;
        for (to[axis] += step; to[axis] >= 0 && to[axis] < 8 && to != king && to != enemy;
             to[axis] += step) {
          taken = taken || (Near(to, enemy) && !Near(to, king));
        }
      }
    }
    std::cout << (taken ? "YES\n" : "NO\n");
  }
}
