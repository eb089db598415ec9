#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>

#include "run/sandbox/protocol.h"

namespace crosscheck {

// Watches one run through /proc. Polling is used because RLIMIT_AS turns running out of memory
// into a crash and breaks Java, Node and Go, and RLIMIT_NPROC does not bind root.
class Watchdog {
 public:
  static constexpr int kPeriodMs = 10;

  // A warm program has used `earlier_cpu_ms` on other inputs.
  Watchdog(const Limits& limits, pid_t child, int64_t earlier_cpu_ms = 0)
      : limits_(limits), child_(child), earlier_cpu_ms_(earlier_cpu_ms) {}

  // All that the program and its children have used, to a tick of the kernel's clock.
  static int64_t CpuMsOf(const Limits& limits, pid_t child);

  // The program's Activity goes to that socket, if it is one. Waiting for a file is then not idle.
  void ReportTo(int control) { control_ = control; }

  // The limit that the run has broken, if any. Cheap to call more often than once a period.
  std::optional<Ending> Check();

  int64_t peak_memory_kib() const { return peak_memory_kib_; }

 private:
  using Clock = std::chrono::steady_clock;

  const Limits& limits_;
  pid_t child_;
  int64_t earlier_cpu_ms_;
  int control_ = -1;
  int64_t bytes_written_ = 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point checked_ = start_;
  Clock::duration idle_ = {};
  int64_t peak_memory_kib_ = 0;
};

}  // namespace crosscheck
