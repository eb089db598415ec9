#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <string>

namespace {

void Require(bool holds, const char* why) {
  if (holds) return;
  std::cerr << why << '\n';
  std::exit(43);
}

}  // namespace

int main(int /*argc*/, char** argv) {
  std::ifstream input(argv[1]);
  std::ifstream answer(argv[2]);
  int n = 0;
  long long money = 0;
  input >> n >> money;
  std::map<std::string, long long> prices;
  for (std::string name; n-- > 0 && input >> name;) input >> prices[name];

  std::string best;
  std::string count;
  answer >> best;
  std::cin >> count;
  Require(count == best, "that is not the largest number of items");
  std::set<std::string> bought;
  for (int left = count == "impossible" ? 0 : std::stoi(count); left > 0; --left) {
    std::string name;
    Require(static_cast<bool>(std::cin >> name), "a name is missing");
    Require(prices.contains(name), "there is no such item");
    Require(bought.insert(name).second, "an item is bought twice");
    money -= prices[name];
  }
  Require(money >= 0, "that costs too much");
  Require(!(std::cin >> count), "there is text after the end");
  return 42;
}
