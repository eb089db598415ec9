#pragma once

#include <cstddef>
#include <functional>

#include "absl/status/status.h"

namespace crosscheck {

// The cores that this process may use.
int CoreCount();

// Runs `work(worker)` on `jobs` threads, and waits for them.
void OnThreads(int jobs, const std::function<void(int)>& work);

// Runs `work(i)` for each i below `count`, handing them out in order. Stops early on Ctrl-C.
void ParallelFor(size_t count, int jobs, const std::function<void(size_t)>& work);

// The same for work that can fail, with the number of its thread. Gives the error of the lowest i.
absl::Status TryEach(size_t count, int jobs, const std::function<absl::Status(size_t, int)>& work);

}  // namespace crosscheck
