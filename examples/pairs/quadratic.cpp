#include <cstdlib>
#include <iostream>
#include <vector>

int main() {
  int t = 0;
  for (std::cin >> t; t > 0; --t) {
    int n = 0;
    int k = 0;
    std::cin >> n >> k;
    std::vector<int> earlier;
    long long pairs = 0;
    for (int a = 0; n > 0 && std::cin >> a; --n) {
      for (const int other : earlier) pairs += std::abs(a - other) == k ? 1 : 0;
      earlier.push_back(a);
    }
    std::cout << pairs << '\n';
  }
}
