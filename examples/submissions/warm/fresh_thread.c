#include <pthread.h>
#include <stdio.h>
void* solve(void* unused) { int n; scanf("%d", &n); printf("%d\n", n + 1); return unused; }
int main(void) { pthread_t thread; pthread_create(&thread, 0, solve, 0); pthread_join(thread, 0); }
