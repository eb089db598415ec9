// For a program built with -fsanitize-coverage=trace-pc. As it ends, it writes on standard error
// which blocks it ran and how many in all, as a line of letters that hold four bits each. It does
// not say how often each ran, since a fuzzer then keeps many long inputs and finds less.

#include <stdint.h>
#include <sys/syscall.h>

enum { kLetters = 1024, kCountLetters = 16, kMarkBytes = 10 };

static unsigned char line[kMarkBytes + kLetters + kCountLetters] = "\ncoverage ";
static uint64_t blocks;

// NOLINTNEXTLINE(bugprone-reserved-identifier): the compiler's name.
void __sanitizer_cov_trace_pc(void) {
  const uint32_t block = (uint32_t)(uintptr_t)__builtin_return_address(0) * 2654435761U >> 20;
  line[kMarkBytes + block / 4] |= 1 << block % 4;
  ++blocks;
}

__attribute__((destructor)) static void Report(void) {
  for (int i = 0; i < kCountLetters; ++i) line[kMarkBytes + kLetters + i] = blocks >> 4 * i & 15;
  for (int i = kMarkBytes; i < (int)sizeof line; ++i) line[i] |= '@';
  long result = SYS_write;
  __asm__ volatile("syscall"
                   : "+a"(result)
                   : "D"(2), "S"(line), "d"(sizeof line)
                   : "rcx", "r11", "memory");
}
