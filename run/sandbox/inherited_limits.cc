#include "run/sandbox/inherited_limits.h"

#include <sys/resource.h>

#include <mutex>

#include "base/status.h"

namespace crosscheck {
namespace {

struct Need {
  int resource;
  rlim_t amount;
  std::string_view name;
  std::string_view flag;  // Of ulimit, and the unit that it counts in.
  rlim_t unit = 1;
};

absl::Status Raise(const Need& need) {
  rlimit limit = {};
  getrlimit(need.resource, &limit);
  rlimit raised = {limit.rlim_cur, std::max(limit.rlim_max, need.amount)};
  // The soft limit on the stack sizes every thread's, so the supervisor sets that one itself.
  if (need.resource != RLIMIT_STACK) raised.rlim_cur = raised.rlim_max;
  if (setrlimit(need.resource, &raised) == 0) return absl::OkStatus();
  return CannotWork(
      "the hard limit on ", need.name, " (ulimit -H", need.flag, ") is ",
      limit.rlim_max / need.unit, " and cannot be raised, so a right program could fail. Start ",
      "crosscheck where it is ",
      need.amount == RLIM_INFINITY ? "unlimited" : Cat("at least ", need.amount / need.unit));
}

}  // namespace

absl::Status RaiseInheritedLimits(const Limits& limits) {
  const auto amount = [](int64_t value) { return static_cast<rlim_t>(value); };
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  // A compiler is promised no stack, and runtimes and sanitizers reserve far more than they use.
  for (const Need& need : {
           Need{RLIMIT_STACK, amount(limits.may_fork ? 0 : limits.memory_kib << 10), "the stack",
                "s", 1024},
           Need{RLIMIT_AS, RLIM_INFINITY, "virtual memory", "v", 1024},
           Need{RLIMIT_DATA, RLIM_INFINITY, "data", "d", 1024},
           Need{RLIMIT_CPU, amount(limits.cpu_ms / 1000 + 3), "CPU time", "t"},
           Need{RLIMIT_FSIZE, amount(limits.file_bytes), "file size", "f", 1024},
           Need{RLIMIT_NOFILE, kOpenFiles, "open files", "n"},
           Need{RLIMIT_NPROC, amount(2 * limits.threads), "processes", "u"},
       }) {
    RETURN_IF_ERROR(Raise(need));
  }
  return absl::OkStatus();
}

}  // namespace crosscheck
