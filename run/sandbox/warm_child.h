// A program that stays for many batches of inputs, as the supervisor sees it. See protocol.h.
#pragma once

#include "run/sandbox/child.h"

namespace crosscheck {

class WarmChild {
 public:
  // It makes files in memory, which the system call filter later forbids.
  explicit WarmChild(const RunSetup& setup);
  WarmChild(const WarmChild&) = delete;
  WarmChild& operator=(const WarmChild&) = delete;
  ~WarmChild();

  // `fork_requests` is open if it forks for each input.
  void Start(Fd fork_requests);

  // Runs the batch in the input file. The whole batch gets the limits of one input, so whatever
  // the program claims about each, none that it reports on has broken them.
  RunReport RunBatch(std::string& output, std::string& errors);

 private:
  // Whether it answered within `limits`.
  bool AwaitAnswer(const Limits& limits);
  void Kill() const;
  int64_t CpuMs() const;
  int64_t PeakMemoryKib();

  RunSetup setup_;
  Fd input_;
  Fd output_;
  Fd errors_;
  Fd fork_requests_;
  Pipe start_{false};
  Pipe records_;
  Pipe done_;
  Child child_;
  int64_t cpu_ms_ = 0;  // When it last answered.
  bool ready_ = false;
  bool reaped_ = true;
};

}  // namespace crosscheck
