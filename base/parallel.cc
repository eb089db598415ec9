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

}  // namespace crosscheck
