// Wrong: the rook's own square is on its rank and its file, but it is not a move.

#include <cstdio>

int main() {
  std::scanf("%*s");
  for (char file = 0, rank = 0; std::scanf(" %c%c", &file, &rank) == 2;) {
    for (int i = 0; i < 64; ++i) {
      if ('a' + i % 8 == file || '1' + i / 8 == rank)
        std::printf("%c%c\n", 'a' + i % 8, '1' + i / 8);
    }
  }
}
