#pragma once

#include "absl/status/status.h"
#include "absl/time/time.h"

namespace crosscheck {

// After this, SIGINT, SIGTERM and SIGHUP only set a flag, so that finished results are written.
// A second Ctrl-C ends the program at once.
void CatchInterrupts();

// By such a signal, or by a Deadline.
bool Interrupted();
bool InterruptedBySignal();

// While it lasts, all threads are interrupted from that time on. One thread may nest them. What
// was cancelled can be tried again afterwards, so nothing may remember a cancelled status.
class Deadline {
 public:
  explicit Deadline(absl::Time time);
  Deadline(const Deadline&) = delete;
  Deadline& operator=(const Deadline&) = delete;
  ~Deadline();

 private:
  int64_t outer_ns_;
};

inline absl::Status InterruptedError() { return absl::CancelledError("interrupted"); }

}  // namespace crosscheck
