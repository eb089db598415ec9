#include <stdio.h>
int main(void) {
  int best = 0, run = 0, number;
  for (scanf("%*d"); scanf("%d", &number) == 1;) {
    run = (run > 0 ? run : 0) + number;
    if (run > best) best = run;
  }
  printf("%d\n", best);
}
