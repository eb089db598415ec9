#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>

#include "judge/sandbox/protocol.h"

namespace crosscheck {

// Watches one run through /proc. Polling is used because RLIMIT_AS turns running out of memory
// into a crash and breaks Java, Node and Go, and RLIMIT_NPROC does not bind root.
class Watchdog {
 public:
  static constexpr int kPeriodMs = 10;

  Watchdog(const Limits& limits, pid_t child) : limits_(limits), child_(child) {}

  // The limit that the run has broken, if any. Cheap to call more often than once a period.
  std::optional<Ending> Check();

  int64_t peak_memory_kib() const { return peak_memory_kib_; }

 private:
  using Clock = std::chrono::steady_clock;

  const Limits& limits_;
  pid_t child_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point checked_ = start_;
  Clock::duration idle_ = {};
  int64_t peak_memory_kib_ = 0;
};

}  // namespace crosscheck
