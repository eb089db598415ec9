#include "run/sandbox/watchdog.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string>
#include <tuple>

#include "base/fd.h"

namespace crosscheck {
namespace {

struct Usage {
  int64_t cpu_ms = 0;
  int64_t memory_kib = 0;
  int64_t threads = 0;
  bool wants_a_core = false;
};

// Empty if it cannot be read.
std::array<char, 1024> StartOf(const std::string& path) {
  std::array<char, 1024> text = {};
  const Fd file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::ignore = read(file.get(), text.data(), text.size() - 1);
  return text;
}

// The fields are numbered as in proc(5).
Usage ReadStat(const std::string& folder) {
  auto text = StartOf(folder + "/stat");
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
template <class Visit>
void ForEachProcess(const Limits& limits, pid_t child, Visit visit) {
  if (!limits.may_fork && !limits.forks_runs) return visit("/proc/" + std::to_string(child));
  ForEachNumberedEntry("/proc", [&](const std::string& folder) {
    const auto pid =
        static_cast<pid_t>(std::strtol(folder.c_str() + std::strlen("/proc/"), nullptr, 10));
    if (limits.confinement == Confinement::kNone ? getsid(pid) == child : pid != 1) visit(folder);
  });
}

Usage Sample(const Limits& limits, pid_t child) {
  Usage usage;
  ForEachProcess(limits, child, [&](const std::string& folder) { AddProcess(folder, usage); });
  return usage;
}

// By the system call that it is in. Where the kernel does not tell, it may be waiting.
Activity ActivityOfThread(const std::string& folder) {
  const auto text = StartOf(folder + "/syscall");
  if (text[0] == 0) return Activity::kWaiting;
  if (text[0] == 'r') return Activity::kWorking;
  char* arguments = nullptr;
  switch (std::strtol(text.data(), &arguments, 10)) {
    case SYS_read:
    case SYS_readv: return Activity::kReading;
    case SYS_write:
    case SYS_writev:
    case SYS_poll:
    case SYS_ppoll:
    case SYS_epoll_wait:
    case SYS_epoll_pwait: return Activity::kWaiting;
    // With no files, these are a way to sleep.
    case SYS_select:
    case SYS_pselect6:
      return std::strtol(arguments, nullptr, 0) > 0 ? Activity::kWaiting : Activity::kAsleep;
    default: return Activity::kAsleep;
  }
}

int64_t BytesWrittenBy(const Limits& limits, pid_t child) {
  int64_t bytes = 0;
  ForEachProcess(limits, child, [&](const std::string& process) {
    const auto text = StartOf(process + "/io");
    if (const char* field = std::strstr(text.data(), "wchar:"))
      bytes += std::strtoll(field + std::strlen("wchar:"), nullptr, 10);
  });
  return bytes;
}

Activity ActivityOf(const Limits& limits, pid_t child) {
  Activity highest = Activity::kAsleep;
  bool all_read = true;
  ForEachProcess(limits, child, [&](const std::string& process) {
    ForEachNumberedEntry(process + "/task", [&](const std::string& thread) {
      const Activity activity = ActivityOfThread(thread);
      highest = std::max(highest, activity);
      all_read &= activity == Activity::kReading;
    });
  });
  return highest == Activity::kReading && !all_read ? Activity::kWaiting : highest;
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
  Activity activity = usage.wants_a_core ? Activity::kWorking : Activity::kAsleep;
  if (control_ >= 0) {
    if (!usage.wants_a_core) activity = ActivityOf(limits_, child_);
    const int64_t earlier = std::exchange(bytes_written_, BytesWrittenBy(limits_, child_));
    if (activity != Activity::kAsleep && earlier != bytes_written_) activity = Activity::kWorking;
    send(control_, &activity, sizeof activity, MSG_DONTWAIT | MSG_NOSIGNAL);
  }
  // A long gap means that the supervisor itself was kept waiting, and it saw nothing meanwhile.
  if (activity == Activity::kAsleep)
    idle_ += std::min<Clock::duration>(elapsed, milliseconds(3 * kPeriodMs));
  if (usage.memory_kib > limits_.memory_kib) return Ending::kOutOfMemory;
  if (usage.threads > limits_.threads) return Ending::kTooManyThreads;
  if (usage.cpu_ms - earlier_cpu_ms_ > limits_.cpu_ms) return Ending::kOutOfTime;
  if (idle_ > milliseconds(limits_.idle_ms()) || now - start_ > milliseconds(limits_.total_ms()))
    return Ending::kIdle;
  return std::nullopt;
}

}  // namespace crosscheck
