#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
int main(void) {
  struct stat facts;
  fstat(0, &facts);
  char text[32], *input = mmap(0, facts.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
  write(1, text, sprintf(text, "%d\n", atoi(input) + 1));
  printf("never flushed");
  _exit(0);
}
