// For a program built with -fsanitize-coverage=trace-pc. As it ends, it writes on standard error
// which blocks it ran and roughly how often, as a line of letters that hold four bits each.

#include <stdint.h>
#include <sys/syscall.h>

enum { kBlocks = 1024, kBits = 4096, kMarkBytes = 10 };

static uint32_t counts[kBlocks];

// NOLINTNEXTLINE(bugprone-reserved-identifier): the compiler's name.
void __sanitizer_cov_trace_pc(void) {
  ++counts[(uint32_t)(uintptr_t)__builtin_return_address(0) * 2654435761U >> 22];
}

__attribute__((destructor)) static void Report(void) {
  static unsigned char line[kMarkBytes + kBits / 4] = "\ncoverage ";
  for (int i = kMarkBytes; i < (int)sizeof line; ++i) line[i] = '@';
  for (int block = 0; block < kBlocks; ++block) {
    const uint32_t count = counts[block];
    if (count != 0) line[kMarkBytes + block] |= count == 1 ? 1 : count < 4 ? 2 : count < 32 ? 4 : 8;
  }
  long result = SYS_write;
  __asm__ volatile("syscall"
                   : "+a"(result)
                   : "D"(2), "S"(line), "d"(sizeof line)
                   : "rcx", "r11", "memory");
}
