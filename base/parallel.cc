#include "base/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

#include "base/interrupt.h"

namespace crosscheck {

int CoreCount() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void OnThreads(int jobs, const std::function<void(int)>& work) {
  std::vector<std::jthread> threads;
  for (int worker = 1; worker < jobs; ++worker) threads.emplace_back(work, worker);
  work(0);
}

void ParallelFor(size_t count, int jobs, const std::function<void(size_t)>& work) {
  std::atomic<size_t> next = 0;
  OnThreads(static_cast<int>(std::min<size_t>(jobs, count)), [&](int) {
    for (size_t i = next++; i < count && !Interrupted(); i = next++) work(i);
  });
}

absl::Status TryEach(size_t count, int jobs, const std::function<absl::Status(size_t, int)>& work) {
  std::vector<absl::Status> statuses(count);
  std::atomic<size_t> next = 0;
  OnThreads(static_cast<int>(std::min<size_t>(jobs, count)), [&](int thread) {
    for (size_t i = next++; i < count; i = next++) {
      statuses[i] = Interrupted() ? InterruptedError() : work(i, thread);
      if (!statuses[i].ok()) next = count;
    }
  });
  const auto failure = std::ranges::find(statuses, false, &absl::Status::ok);
  return failure == statuses.end() ? absl::OkStatus() : *failure;
}

}  // namespace crosscheck
