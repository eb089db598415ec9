#include <iostream>
#include <vector>
int total = 1, table[5000000];
std::vector<int> large(1000000);
thread_local int visits;
struct Last { ~Last() { std::cout << total << '\n'; } } last;
int calls() { static int count; return count++; }
int main() {
  std::ios::sync_with_stdio(false);
  int n;
  std::cin >> n;
  total += n + table[4000000]++ + large[500000]++ + visits++ + calls() + (*new int())++;
}
