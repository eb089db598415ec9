// Exit 42 means that standard input is a valid test.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <regex>
#include <string>

namespace {

bool IsLegal(const std::string& king, const std::string& rook, const std::string& enemy) {
  if (king == rook || rook == enemy) return false;
  if (std::abs(king[0] - enemy[0]) <= 1 && std::abs(king[1] - enemy[1]) <= 1) return false;
  // On a shared file or rank, names sort in the order of the squares.
  const bool king_between = std::min(rook, enemy) < king && king < std::max(rook, enemy);
  const auto checks_along = [&](int axis) {
    return rook[axis] == enemy[axis] && !(king[axis] == rook[axis] && king_between);
  };
  return !checks_along(0) && !checks_along(1);
}

bool NextLineIs(const std::regex& pattern, std::string& line) {
  return std::getline(std::cin, line) && !std::cin.eof() && line.size() < 9 &&
         std::regex_match(line, pattern);
}

}  // namespace

int main() try {
  const std::regex position("[a-h][1-8] [a-h][1-8] [a-h][1-8]");
  std::string line;
  if (!NextLineIs(std::regex("[1-9][0-9]{0,3}|10000"), line)) return 43;
  for (int cases = std::stoi(line); cases > 0; --cases) {
    if (!NextLineIs(position, line) ||
        !IsLegal(line.substr(0, 2), line.substr(3, 2), line.substr(6)))
      return 43;
  }
  return std::cin.peek() == EOF ? 42 : 43;
} catch (const std::exception&) {
  return 1;
}
