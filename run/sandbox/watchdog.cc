#include "run/sandbox/watchdog.h"

#include <dirent.h>
#include <fcntl.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string>

#include "base/fd.h"

namespace crosscheck {
namespace {

struct Usage {
  int64_t cpu_ms = 0;
  int64_t memory_kib = 0;
  int64_t threads = 0;
  bool wants_a_core = false;
};

// The fields are numbered as in proc(5).
Usage ReadStat(const std::string& folder) {
  std::array<char, 1024> text = {};
  const Fd file(open((folder + "/stat").c_str(), O_RDONLY | O_CLOEXEC));
  if (read(file.get(), text.data(), text.size() - 1) <= 0) return {};
  char* next = std::strrchr(text.data(), ')');
  if (next == nullptr) return {};
  const char state = next[2];
  next += 3;
  std::array<int64_t, 25> field = {};
  for (size_t i = 4; i < field.size(); ++i) field[i] = std::strtoll(next, &next, 10);
  return {(field[14] + field[15] + field[16] + field[17]) * 1000 / sysconf(_SC_CLK_TCK),
          field[24] * (getpagesize() / 1024), field[20], state == 'R' || state == 'D'};
}

template <class Visit>
void ForEachNumberedEntry(const std::string& folder, Visit visit) {
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(folder.c_str()), closedir);
  while (const dirent* entry = listing ? readdir(listing.get()) : nullptr) {
    if (entry->d_name[0] >= '1' && entry->d_name[0] <= '9') visit(folder + "/" + entry->d_name);
  }
}

void AddProcess(const std::string& folder, Usage& total) {
  Usage process = ReadStat(folder);
  // The first thread may sleep or have ended, and then it speaks for none of the others.
  if (process.threads > 1 && !process.wants_a_core) {
    ForEachNumberedEntry(folder + "/task", [&](const std::string& task) {
      const Usage thread = ReadStat(task);
      process.memory_kib = std::max(process.memory_kib, thread.memory_kib);
      process.wants_a_core |= thread.wants_a_core;
    });
  }
  total.cpu_ms += process.cpu_ms;
  total.memory_kib += process.memory_kib;
  total.threads += process.threads;
  total.wants_a_core |= process.wants_a_core;
}

// A compiler is a tree of processes: all of the sandbox but the supervisor, or else what setsid
// gathered.
Usage Sample(const Limits& limits, pid_t child) {
  Usage usage;
  if (!limits.may_fork && !limits.forks_runs) {
    AddProcess("/proc/" + std::to_string(child), usage);
    return usage;
  }
  ForEachNumberedEntry("/proc", [&](const std::string& folder) {
    const auto pid =
        static_cast<pid_t>(std::strtol(folder.c_str() + std::strlen("/proc/"), nullptr, 10));
    if (limits.confinement == Confinement::kNone ? getsid(pid) == child : pid != 1)
      AddProcess(folder, usage);
  });
  return usage;
}

}  // namespace

int64_t Watchdog::CpuMsOf(const Limits& limits, pid_t child) {
  return Sample(limits, child).cpu_ms;
}

std::optional<Ending> Watchdog::Check() {
  using std::chrono::milliseconds;
  const Clock::time_point now = Clock::now();
  const Clock::duration elapsed = now - checked_;
  if (elapsed < milliseconds(kPeriodMs)) return std::nullopt;
  checked_ = now;

  const Usage usage = Sample(limits_, child_);
  peak_memory_kib_ = std::max(peak_memory_kib_, usage.memory_kib);
  // A long gap means that the supervisor itself was kept waiting, and it saw nothing meanwhile.
  if (!usage.wants_a_core) idle_ += std::min<Clock::duration>(elapsed, milliseconds(3 * kPeriodMs));
  if (usage.memory_kib > limits_.memory_kib) return Ending::kOutOfMemory;
  if (usage.threads > limits_.threads) return Ending::kTooManyThreads;
  if (usage.cpu_ms - earlier_cpu_ms_ > limits_.cpu_ms) return Ending::kOutOfTime;
  if (idle_ > milliseconds(limits_.idle_ms()) || now - start_ > milliseconds(limits_.total_ms()))
    return Ending::kIdle;
  return std::nullopt;
}

}  // namespace crosscheck
