#include <stdio.h>
int n;
__attribute__((constructor)) void before(void) { scanf("%d", &n); }
int main(void) { printf("%d\n", n + 1); }
