// The one loop that runs a program on a set of tests.
#pragma once

#include <atomic>

#include "task/task.h"

namespace crosscheck {

// Cores that no submission is using. A long run borrows them, so the last of a class, or a single
// submission, still keeps every job busy.
using SpareJobs = std::atomic<int>;

struct StopRule {
  absl::Time deadline = absl::InfiniteFuture();  // No test but the first starts after it.
  size_t tests_after_failure = SIZE_MAX;
};

// Which tests may share a process. A pass that others will rely on needs the first.
enum class Reuse { kForMadeUpTests, kForAllTests };

// Gives the same log for any number of jobs. `after_each` is called from every thread.
absl::StatusOr<RunLog> RunTests(const Program& program, const TestSet& tests, SpareJobs& spare,
                                const std::function<void()>& after_each, const StopRule& stop = {},
                                Reuse reuse = Reuse::kForMadeUpTests);

}  // namespace crosscheck
