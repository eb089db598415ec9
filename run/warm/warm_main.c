// Runs a static C or C++ program on many inputs in one process; see run/sandbox/protocol.h.
// It is linked with --wrap=main,--wrap=_exit,--wrap=abort. All of such a program's state is in its
// data, heap and stack, so these are copied when main starts and put back for each input.
//
// Fresh runs use the same program, so this file must not disturb them: it has no data, and calls
// no library function, whose name the program may have taken.

#include <stddef.h>
#include <stdint.h>
#include <sys/syscall.h>

enum { kBatchFile = 3, kStartPipe, kRecordPipe, kDonePipe, kSavedFiles, kFirstFreeFile = 10 };
enum { kPage = 4096, kMostPieces = 4096, kBatchBytes = 1 << 20, kOwnStack = 1 << 16 };
enum { kSliceUs = 50000, kStackCopied = 16 << 10, kStackWiped = 100 << 20 };
// Copying fewer pages than this is quicker than having the kernel wipe them.
enum { kLeastWipedPages = 24 };
// What a program maps by itself is never given back, so a process does not last for ever.
enum { kMostRuns = 50000 };

struct Piece {
  uintptr_t start;
  size_t size;
  char* copy;  // Null for pages that were untouched.
};

// In the order in which __wrap_main pushes them.
struct Registers {
  uintptr_t r15, r14, r13, r12, rbp, rbx, rdx, rsi, rdi;
};

struct State {
  char stack[kOwnStack];
  struct Registers registers;
  uintptr_t stack_pointer, heap_end;
  struct Piece pieces[kMostPieces];
  size_t piece_count, batch_size, batch_offset, runs;
  int64_t batch_start_us, run_start_us;
  char batch[kBatchBytes];
};

// NOLINTBEGIN(bugprone-reserved-identifier,performance-no-int-to-ptr): the linker's names.
#define STATE ((struct State*)0x200000000000)

extern char __data_start[], _end[];
extern char __libc_single_threaded;
int __real_main(void);
_Noreturn void __real__exit(int code);
_Noreturn void __real_abort(void);

static long Call6(long number, long a, long b, long c, long d, long e) {
  register long r10 __asm__("r10") = d;
  register long r8 __asm__("r8") = e;
  register long r9 __asm__("r9") = 0;
  __asm__ volatile("syscall"
                   : "+a"(number)
                   : "D"(a), "S"(b), "d"(c), "r"(r10), "r"(r8), "r"(r9)
                   : "rcx", "r11", "memory");
  return number;
}

static long Call(long number, long a, long b, long c) { return Call6(number, a, b, c, 0, 0); }

// The judge then runs this input in a fresh process.
static void Require(int holds) {
  if (!holds) __real__exit(0);
}

static void Copy(void* to, const void* from, size_t size) {
  __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(size) : : "memory");
}

static char* Map(uintptr_t place, size_t size) {
  enum { kReadWrite = 3, kPrivateAnonymous = 0x22, kFixedIfFree = 0x100000 };
  const long address = Call6(SYS_mmap, (long)place, (long)size, kReadWrite,
                             kPrivateAnonymous | (place != 0 ? kFixedIfFree : 0), -1);
  Require(address > 0);
  return (char*)address;
}

static int IsMapped(uintptr_t page) { return Call(SYS_msync, (long)page, kPage, 1) == 0; }

static int64_t NowUs(void) {
  int64_t now[2] = {0, 0};
  Call(SYS_clock_gettime, 1, (long)now, 0);
  return now[0] * 1000000 + now[1] / 1000;
}

static void AddPiece(uintptr_t start, uintptr_t end, int copied) {
  if (start == end) return;
  Require(STATE->piece_count < kMostPieces);
  struct Piece* piece = &STATE->pieces[STATE->piece_count++];
  *piece = (struct Piece){start, end - start, copied ? Map(0, end - start) : NULL};
  if (copied) Copy(piece->copy, (void*)start, piece->size);
}

static void Remember(uintptr_t start, uintptr_t end) {
  const uintptr_t first = (start + kPage - 1) & -(uintptr_t)kPage;
  const size_t pages = end > first ? (end - first) / kPage : 0;
  char* resident = Map(0, pages + 1);
  Require(Call(SYS_mincore, (long)first, (long)(pages * kPage), (long)resident) == 0);
  for (size_t page = 0; page < pages; ++page) {
    const size_t gap = page;
    while (page < pages && (resident[page] & 1) == 0) ++page;
    if (page - gap < kLeastWipedPages) continue;
    AddPiece(start, first + gap * kPage, 1);
    start = first + page * kPage;
    AddPiece(first + gap * kPage, start, 0);
  }
  AddPiece(start, end, 1);
}

static void Restore(void) {
  enum { kDontNeed = 4 };
  Require((uintptr_t)Call(SYS_brk, (long)STATE->heap_end, 0, 0) == STATE->heap_end);
  for (const struct Piece* piece = STATE->pieces; piece < STATE->pieces + STATE->piece_count;
       ++piece) {
    if (piece->copy != NULL) {
      Copy((void*)piece->start, piece->copy, piece->size);
    } else {
      Call(SYS_madvise, (long)piece->start, (long)piece->size, kDontNeed);
    }
  }
  Call(SYS_close_range, kFirstFreeFile, -1, 0);
}

// Programs often close their standard streams.
static uint32_t BytesWritten(int file) {
  const long offset = Call(SYS_lseek, file, 0, 1);
  if (offset >= 0) return (uint32_t)offset;
  Require(Call(SYS_dup2, kSavedFiles + file, file, 0) == file);
  return (uint32_t)Call(SYS_lseek, file, 0, 1);
}

static void AwaitBatch(void) {
  char byte = 0;
  Require(STATE->runs < kMostRuns && Call(SYS_write, kDonePipe, (long)&byte, 1) == 1 &&
          Call(SYS_read, kStartPipe, (long)&byte, 1) == 1);
  const long size = Call6(SYS_pread64, kBatchFile, (long)STATE->batch, kBatchBytes, 0, 0);
  Require(size > 0 && size < kBatchBytes);
  STATE->batch_size = (size_t)size;
  STATE->batch_offset = 0;
  STATE->run_start_us = STATE->batch_start_us = NowUs();
}

static _Noreturn void RunNext(void) {
  if (STATE->batch_offset >= STATE->batch_size ||
      STATE->run_start_us - STATE->batch_start_us > kSliceUs)
    AwaitBatch();
  uint32_t size = 0;
  Copy(&size, STATE->batch + STATE->batch_offset, sizeof size);
  const char* input = STATE->batch + STATE->batch_offset + sizeof size;
  STATE->batch_offset += sizeof size + size;
  ++STATE->runs;
  Require(Call6(SYS_pwrite64, kSavedFiles, (long)input, size, 0, 0) == size &&
          Call(SYS_ftruncate, kSavedFiles, size, 0) == 0 &&
          Call(SYS_dup2, kSavedFiles, 0, 0) == 0 && Call(SYS_lseek, 0, 0, 0) == 0);
  Restore();
  __asm__ volatile(
      "mov %0, %%rsp\n"
      "pop %%r15; pop %%r14; pop %%r13; pop %%r12; pop %%rbp; pop %%rbx\n"
      "pop %%rdx; pop %%rsi; pop %%rdi\n"
      "mov %1, %%rsp\n"
      "jmp __real_main"
      :
      : "c"(&STATE->registers), "a"(STATE->stack_pointer)
      : "memory");
  __builtin_unreachable();
}

static _Noreturn void OnOwnStack(void (*work)(int), int argument) {
  __asm__ volatile("mov %0, %%rsp; call *%1"
                   :
                   : "r"(STATE->stack + kOwnStack), "r"(work), "D"(argument)
                   : "memory");
  __builtin_unreachable();
}

static _Noreturn void EndRun(int code) {
  Require(__libc_single_threaded);
  const int64_t now = NowUs();
  const uint32_t record[] = {(uint32_t)code, (uint32_t)(now - STATE->run_start_us), BytesWritten(1),
                             BytesWritten(2), 0};
  Require(Call(SYS_write, kRecordPipe, (long)record, sizeof record) == sizeof record);
  STATE->run_start_us = now;
  RunNext();
}

static _Noreturn void Begin(__attribute__((unused)) int nothing) {
  // A constructor that has used a stream cannot be run again.
  for (int file = 0; file < 3; ++file) {
    Require(Call(SYS_lseek, file, 0, 1) == 0 &&
            Call(SYS_fcntl, file, 0, kSavedFiles) == kSavedFiles + file);
  }
  STATE->heap_end = (uintptr_t)Call(SYS_brk, 0, 0, 0);
  uintptr_t heap = STATE->heap_end & -(uintptr_t)kPage;
  while (heap > (uintptr_t)_end && IsMapped(heap - kPage)) heap -= kPage;
  Remember((uintptr_t)__data_start, (uintptr_t)_end);
  Remember(heap, STATE->heap_end);
  const uintptr_t stack = (STATE->stack_pointer - kStackCopied) & -(uintptr_t)kPage;
  AddPiece(stack, STATE->registers.rsi, 1);
  AddPiece(stack - kStackWiped, stack, 0);
  RunNext();
}

__attribute__((used)) static _Noreturn void BecomeWarm(const struct Registers* registers,
                                                       uintptr_t stack_pointer) {
  Require(Map((uintptr_t)STATE, sizeof(struct State)) == (char*)STATE);
  Copy(&STATE->registers, registers, sizeof *registers);
  STATE->stack_pointer = stack_pointer;
  OnOwnStack(Begin, 0);
}

// In assembly, so that main finds the same stack, leftovers included, with and without this file.
// fcntl(kDonePipe, F_GETPIPE_SZ) is 4096 only in a warm process. A constructor may open pipes too.
__asm__(
    ".text\n.globl __wrap_main\n__wrap_main:\n"
    "mov %rdi, %r8; mov %rsi, %r9\n"
    "mov $72, %eax; mov $6, %edi; mov $1032, %esi; syscall\n"
    "mov %r8, %rdi; mov %r9, %rsi\n"
    "cmp $4096, %eax; jne __real_main\n"
    "mov %rsp, %rax; sub $32768, %rsp\n"
    "push %rdi; push %rsi; push %rdx\n"
    "push %rbx; push %rbp; push %r12; push %r13; push %r14; push %r15\n"
    "mov %rsp, %rdi; mov %rax, %rsi; call BecomeWarm");

_Noreturn void __wrap__exit(int code) {
  if (IsMapped((uintptr_t)STATE)) OnOwnStack(EndRun, code & 255);
  __real__exit(code);
}

// Validators often say no with an assertion.
_Noreturn void __wrap_abort(void) {
  enum { kAbortSignal = 6 };
  if (IsMapped((uintptr_t)STATE)) OnOwnStack(EndRun, -kAbortSignal);
  __real_abort();
}
// NOLINTEND(bugprone-reserved-identifier,performance-no-int-to-ptr)
