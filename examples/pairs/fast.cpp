#include <cstdio>
#include <map>
int main() {
  int t, n, k, a;
  for (scanf("%d", &t); t-- && scanf("%d %d", &n, &k);) {
    std::map<int, int> seen;
    long long pairs = 0;
    while (n-- && scanf("%d", &a)) pairs += seen[a - k] + seen[a + k], ++seen[a];
    printf("%lld\n", pairs);
  }
}
