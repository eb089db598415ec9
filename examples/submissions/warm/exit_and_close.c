#include <stdio.h>
#include <stdlib.h>
int read(void) { int n; scanf("%d", &n); return n; }
void finish(int n) {
  printf("%d", n + 1);
  if (n % 2) fclose(stdin), fclose(stdout);
  exit(0);
}
int main(void) { finish(read()); return 1; }
