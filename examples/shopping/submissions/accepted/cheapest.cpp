#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
  int n = 0;
  long long money = 0;
  std::cin >> n >> money;
  std::vector<std::pair<int, std::string>> items(n);
  for (auto& [price, name] : items) std::cin >> name >> price;
  std::sort(items.begin(), items.end());
  int count = 0;
  while (count < n && items[count].first <= money) money -= items[count++].first;
  if (count == 0) std::cout << "impossible\n";
  if (count > 0) std::cout << count << '\n';
  for (int i = 0; i < count; ++i) std::cout << items[i].second << (i + 1 < count ? ' ' : '\n');
}
