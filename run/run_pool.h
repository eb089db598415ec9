// A built program that any thread can run, fresh or warm. Starting a process is nearly all the cost
// of a small input, and a warm process runs one input after another.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <span>

#include "run/sandbox/sandbox.h"

namespace crosscheck {

enum class Warmth {
  kReused,  // One process runs every input, and its state is put back as far as it can be.
  kForked,  // Each input has a process of its own, forked before the program's first line.
};

// Makes the job that runs a program warm, or fails if it cannot run in that way. It is empty for a
// program that can do neither.
using WarmJob = std::function<absl::StatusOr<Job>(Warmth)>;

class RunPool {
 public:
  static constexpr size_t kLargestWarmInput = 32 << 10;
  // The first inputs that are run both ways.
  static constexpr size_t kWitnesses = 8;

  // `arguments` go to every run. No run is warm before `fresh_first` have been fresh.
  RunPool(const Sandbox& sandbox, Job job, WarmJob warm_job,
          const std::vector<std::string>& arguments = {}, size_t fresh_first = kWitnesses);

  absl::StatusOr<Execution> Fresh(const Invocation& invocation);

  // For one thread. It goes back to the pool when it is let go, which must be before the pool is.
  std::shared_ptr<Runner> Borrow();
  // In a sandbox in which nothing has run.
  std::unique_ptr<Runner> NewRunner(int64_t given_bytes = 0) const;

  // The runs of the first few inputs; none if the first has to run fresh. A warm run may differ
  // from a fresh one, so it must never be the ground of a failure. Its time is only a claim.
  absl::StatusOr<std::vector<Execution>> Warm(std::span<const std::string_view> inputs,
                                              Warmth warmth = Warmth::kReused);

  // Whether a warm run may have set a record or broken a limit, which only a fresh run can tell.
  bool IsWorthMeasuring(const Execution& warm) const;

  // For a program that was seen to differ. All later runs are fresh.
  void Distrust() { reused_.trusted = forked_.trusted = false; }

 private:
  struct Witness {
    std::string input;
    Execution run;
  };
  using Runners = std::vector<std::unique_ptr<Runner>>;

  struct WarmRunners {
    std::atomic<bool> trusted = true;
    Runners idle;
  };

  std::unique_ptr<Runner> Take(Runners& idle);
  void GiveBack(std::unique_ptr<Runner> runner, Runners& idle);
  // Null unless it repeats what the fresh runs did.
  absl::StatusOr<std::unique_ptr<Runner>> NewWarmRunner(Warmth warmth);

  const Sandbox& sandbox_;
  Job job_;
  WarmJob warm_job_;
  std::vector<std::string> arguments_;
  size_t fresh_first_;
  std::atomic<size_t> fresh_runs_ = 0;
  std::atomic<size_t> warm_runs_ = 0;
  std::atomic<size_t> deaths_ = 0;
  std::atomic<int64_t> slowest_fresh_us_ = 0;
  std::atomic<int64_t> largest_fresh_kib_ = 0;
  std::mutex mutex_;
  std::vector<Witness> witnesses_;
  Runners idle_fresh_;
  WarmRunners reused_;
  WarmRunners forked_;
};

}  // namespace crosscheck
