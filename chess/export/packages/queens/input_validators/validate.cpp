// Exit 42 means that standard input is a valid test.

#include <iostream>
#include <set>
#include <string>

int main() {
  std::set<std::string> squares;
  for (std::string line; std::getline(std::cin, line);) {
    const bool is_square =
        line.size() == 2 && line[0] >= 'a' && line[0] <= 'h' && line[1] >= '1' && line[1] <= '8';
    if (std::cin.eof() || !is_square || !squares.insert(line).second) return 43;
  }
  return squares.size() >= 2 ? 42 : 43;
}
