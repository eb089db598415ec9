// Usage: check INPUT ANSWER FEEDBACK_DIR < OUTPUT. Exit 42 accepts, and 43 rejects.

#include <fstream>
#include <iomanip>
#include <iostream>
#include <set>
#include <string>

int main(int argc, char** argv) {
  if (argc < 4) return 1;
  std::ifstream input(argv[1]);
  std::ifstream answer(argv[2]);
  std::ofstream message(std::string(argv[3]) + "/judgemessage.txt");
  int cases = 0;
  if (!(input >> cases)) return 1;

  std::string token;
  for (int number = 1; number <= cases; ++number) {
    std::set<std::string> missing;
    while (missing.size() < 14 && answer >> token) missing.insert(token);
    if (missing.size() < 14) return 1;
    while (!missing.empty()) {
      if (!(std::cin >> std::setw(20) >> token)) {
        message << "case " << number << ": the output ends without " << *missing.begin() << "\n";
        return 43;
      }
      if (missing.erase(token) == 0) {
        message << "case " << number << ": " << token << " is wrong or repeated\n";
        return 43;
      }
    }
  }
  if (!(std::cin >> std::setw(20) >> token)) return 42;
  message << token << " follows the last answer\n";
  return 43;
}
