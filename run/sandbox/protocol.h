// What the judge and the supervisor say to each other over a socket. The judge sends Limits once,
// and the supervisor answers with one byte when it is ready. Then each run is a RunRequest and its
// parts one way, and a RunReport, the output, the errors and each wanted file the other.
// A part is its size, as a uint64_t, and then its bytes. So is a wanted file, or else kNoFile.
#pragma once

#include <cstdint>

namespace crosscheck {

enum class Confinement : uint8_t {
  kUserNamespace,
  kDropRoot,  // Root needs no user namespace, and the supervisor becomes nobody.
  kNone,
};

inline constexpr int kNobody = 65534;
inline constexpr int kOpenFiles = 256;
inline constexpr uint64_t kOutputLimitBytes = uint64_t{8} << 20;
inline constexpr uint64_t kNoFile = UINT64_MAX;

struct Limits {
  int64_t cpu_ms = 1000;
  int64_t memory_kib = 256 << 10;
  int64_t threads = 128;
  int64_t file_bytes = 64 << 20;
  bool may_fork = false;
  bool sanitized = false;  // Sanitizers reserve terabytes, and dislike random addresses.
  Confinement confinement = Confinement::kUserNamespace;
  uint64_t output_bytes = kOutputLimitBytes;
  bool warm = false;  // The program stays, and each input is a batch. These limits hold for each.
  bool forks_runs = false;         // A warm program may fork for each input. Its children may not.
  bool errors_are_output = false;  // Standard error counts towards `output_bytes`.

  // The wall clock only counts time in which no thread wants a core, so that a busy machine
  // fails nobody. The total is a far backstop for a program stuck in the kernel.
  int64_t idle_ms() const { return cpu_ms + 1000; }
  int64_t total_ms() const { return 100 * cpu_ms + 60'000; }
};

enum class Ending : uint8_t {
  kExited,
  kSignalled,
  kOutOfTime,
  kIdle,
  kOutOfMemory,
  kTooMuchOutput,
  kTooManyThreads,
  kNotStarted,  // Our fault or the machine's, never the program's.
  kFileTooLarge,
  kStopped,          // By the judge, since the other side of a dialogue has settled the verdict.
  kEndlessDialogue,  // It went on writing until the interactor's time was over.
  kDeadlock,         // Both sides of a dialogue waited.
};

// The parts that follow: the input, the arguments, each given file's name and contents, and the
// wanted files' names.
struct RunRequest {
  uint64_t arguments = 0;
  uint64_t given_files = 0;
  uint64_t wanted_files = 0;
  bool in_scratch = false;   // The run starts beside the given files, whatever the job's folder.
  bool has_streams = false;  // After the parts, one byte brings the descriptors of Streams.
};

// For a run that talks with another. The supervisor sends an Activity on the socket `control` at
// each look at the program, and stops the program when the judge closes that.
struct Streams {
  int input = -1;
  int output = -1;
  int control = -1;
};

// That of a program is the highest among its threads.
enum class Activity : char {
  kAsleep,
  kWaiting,  // For a file.
  kReading,  // Every thread is in a read, so only input can wake it.
  kWorking,  // Or it waits now, but has written since the last look.
};

struct RunReport {
  Ending ending = Ending::kExited;
  bool spent = false;  // The next run needs a new sandbox, since this one left something behind.
  int code = 0;        // The exit code, the signal or errno.
  int64_t cpu_us = 0;
  int64_t memory_kib = 0;
  uint64_t output_bytes = 0;
  uint64_t error_bytes = 0;
};

// A warm program, which is one of the run/warm/warm_main files, has these descriptors:
//   0     A file that it fills with each input in turn.
//   1, 2  Files that hold the outputs and the errors of a batch, one after the other.
//   3     The batch: each input's size as a uint32_t and its bytes, to the end of the file.
//   4     A pipe on which a byte announces a batch.
//   5     A pipe that takes a WarmRecord for each input.
//   6     A pipe of kWarmSignBytes that takes a byte when it is ready, and one after each batch.
// It leaves the rest of a batch out after 50 ms. The judge gets as the output the number of
// records as a uint32_t, the records and the outputs. A report is `spent` once the program is gone.
inline constexpr int kWarmFiles = 7;
inline constexpr int kWarmSignBytes = 4096;

struct WarmRecord {
  int32_t code;  // The exit code, or minus a signal.
  uint32_t time_us;
  uint32_t output_end;
  uint32_t error_end;
  uint32_t memory_kib;  // Of a forked run, and else 0.
};

}  // namespace crosscheck
