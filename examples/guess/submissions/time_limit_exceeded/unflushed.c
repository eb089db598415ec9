#include <stdio.h>

int main(void) {
  int low = 1, high;
  char reply[10];
  scanf("%d", &high);
  for (;;) {
    int guess = (low + high) / 2;
    printf("%d\n", guess);
    if (scanf("%9s", reply) != 1 || reply[0] == 'c') return 0;
    if (reply[0] == 'h') low = guess + 1;
    if (reply[0] == 'l') high = guess - 1;
  }
}
