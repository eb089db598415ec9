#include <iostream>
#include <map>

int main() {
  int t = 0;
  for (std::cin >> t; t > 0; --t) {
    int n = 0;
    int k = 0;
    std::cin >> n >> k;
    std::map<int, int> seen;
    long long pairs = 0;
    for (int a = 0; n > 0 && std::cin >> a; --n) {
      pairs += seen[a - k] + seen[a + k];
      ++seen[a];
    }
    std::cout << pairs << '\n';
  }
}
