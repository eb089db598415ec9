// Exit 42 means that standard input is a valid test.

#include <iostream>
#include <regex>
#include <string>

int main() {
  std::string line;
  const auto next_line_is = [&](const char* pattern) {
    return std::getline(std::cin, line) && !std::cin.eof() && line.size() < 4 &&
           std::regex_match(line, std::regex(pattern));
  };
  if (!next_line_is("[1-9]|[1-5][0-9]|6[0-4]")) return 43;
  for (int cases = std::stoi(line); cases > 0; --cases) {
    if (!next_line_is("[a-h][1-8]")) return 43;
  }
  return std::cin.peek() == EOF ? 42 : 43;
}
