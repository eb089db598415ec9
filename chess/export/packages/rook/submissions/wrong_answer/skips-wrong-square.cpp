// Wrong: one test serves both lines, which works only on the long diagonal.

#include <cstdio>

int main() {
  std::scanf("%*s");
  for (char file = 0, rank = 0; std::scanf(" %c%c", &file, &rank) == 2;) {
    for (int i = 0; i < 8; ++i) {
      if ('a' + i != file) std::printf("%c%c\n%c%c\n", 'a' + i, rank, file, '1' + i);
    }
  }
}
