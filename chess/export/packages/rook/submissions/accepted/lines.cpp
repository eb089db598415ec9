#include <iostream>

int main() {
  int cases = 0;
  std::cin >> cases;
  for (char file = 0, rank = 0; cases-- > 0 && std::cin >> file >> rank;) {
    for (char other = 'a'; other <= 'h'; ++other) {
      if (other != file) std::cout << other << rank << '\n';
    }
    for (char other = '1'; other <= '8'; ++other) {
      if (other != rank) std::cout << file << other << '\n';
    }
  }
}
