#include <stdio.h>
int main(void) {
  char s[4];
  for (scanf("%*d"); scanf("%3s", s) == 1;)
    for (int i = 0; i < 64; i++)
      if (('a' + i % 8 == s[0]) != ('1' + i / 8 == s[1])) printf("%c%c\n", 'a' + i % 8, '1' + i / 8);
  return 0;
}
