#include "judge/sandbox/run.h"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

#include "base/fd.h"
#include "judge/sandbox/watchdog.h"

namespace crosscheck {
namespace {

// The start holds a compiler's first errors, and the end a program's last words.
constexpr size_t kKeptErrorBytes = 8192;

struct Pipe {
  Pipe() {
    std::array<int, 2> ends = {-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) == 0) fcntl(ends[0], F_SETFL, O_NONBLOCK);
    reader = Fd(ends[0]);
    writer = Fd(ends[1]);
  }

  // False when there was nothing to read.
  bool ReadInto(std::string& text) const {
    static std::array<char, 65536> chunk;
    const ssize_t got = read(reader.get(), chunk.data(), chunk.size());
    if (got > 0) text.append(chunk.data(), got);
    return got > 0;
  }

  Fd reader;
  Fd writer;
};

struct Child {
  const RunSetup& setup;
  Pipe output;
  Pipe errors;
  int failure = 0;
};

// Shares the supervisor's memory until it execs.
int BecomeProgram(void* argument) {
  Child& child = *static_cast<Child*>(argument);
  const Limits& limits = child.setup.limits;
  if (limits.confinement == Confinement::kNone) {
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
  }
  const auto seconds = static_cast<rlim_t>(limits.cpu_ms / 1000 + 2);
  const rlimit backstop = {seconds, seconds + 1};
  setrlimit(RLIMIT_CPU, &backstop);
  // Not in the supervisor, which may have to store a larger input.
  const rlimit file_size = {static_cast<rlim_t>(limits.file_bytes),
                            static_cast<rlim_t>(limits.file_bytes)};
  setrlimit(RLIMIT_FSIZE, &file_size);
  if (dup2(child.setup.input, 0) == 0 && dup2(child.output.writer.get(), 1) == 1 &&
      dup2(child.errors.writer.get(), 2) == 2) {
    execve(child.setup.argv[0], child.setup.argv, environ);
  }
  child.failure = errno;
  _exit(127);
}

void KeepBothEnds(std::string& errors) {
  if (errors.size() > 2 * kKeptErrorBytes)
    errors.replace(kKeptErrorBytes, errors.size() - 2 * kKeptErrorBytes, "\n");
}

// Returns the limit that was broken, or nothing when the program ended by itself.
std::optional<Ending> Watch(const Child& child, int handle, Watchdog& watchdog, std::string& output,
                            std::string& errors) {
  std::array<pollfd, 4> events = {{{handle, POLLIN, 0},
                                   {child.output.reader.get(), POLLIN, 0},
                                   {child.errors.reader.get(), POLLIN, 0},
                                   {child.setup.channel, POLLRDHUP, 0}}};
  while (true) {
    poll(events.data(), events.size(), Watchdog::kPeriodMs);
    const bool more_output = events[1].revents != 0 && child.output.ReadInto(output);
    const bool more_errors = events[2].revents != 0 && child.errors.ReadInto(errors);
    KeepBothEnds(errors);
    if (output.size() > child.setup.limits.output_bytes) return Ending::kTooMuchOutput;
    // The handle is polled before the pipes, so by then they held all that the program wrote.
    if (events[0].revents != 0 && !more_output && !more_errors) return std::nullopt;
    if (events[3].revents != 0) return Ending::kNotStarted;
    if (const auto broken = watchdog.Check()) return broken;
  }
}

Ending EndingOf(int status, const RunReport& report, const Limits& limits) {
  if (report.memory_kib > limits.memory_kib) return Ending::kOutOfMemory;
  if (report.cpu_us > limits.cpu_ms * 1000) return Ending::kOutOfTime;
  if (WIFEXITED(status)) return Ending::kExited;
  return WTERMSIG(status) == SIGXFSZ ? Ending::kFileTooLarge : Ending::kSignalled;
}

}  // namespace

RunReport RunOnce(const RunSetup& setup, std::string& output, std::string& errors) {
  alignas(16) static std::array<char, 32768> stack;
  Child child = {setup};
  int handle = -1;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel ignores it, and the filter compares it.
  void* key = reinterpret_cast<void*>(setup.fork_key);
  const pid_t pid =
      clone(BecomeProgram, stack.data() + stack.size(),
            CLONE_VM | CLONE_VFORK | CLONE_PIDFD | SIGCHLD, &child, &handle, key, nullptr);
  if (pid < 0) return {.ending = Ending::kNotStarted, .code = errno};
  const Fd owned_handle(handle);

  Watchdog watchdog(setup.limits, pid);
  const std::optional<Ending> broken = Watch(child, handle, watchdog, output, errors);
  const bool confined = setup.limits.confinement != Confinement::kNone;
  // As process 1 of its own namespace, the supervisor reaches only the sandbox with -1.
  if (broken || setup.limits.may_fork || !confined) kill(confined ? -1 : -pid, SIGKILL);
  int status = 0;
  rusage usage = {};
  wait4(pid, &status, 0, &usage);
  if (child.failure != 0) return {.ending = Ending::kNotStarted, .code = child.failure};

  RunReport report = {
      .code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
      .cpu_us = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1'000'000 +
                usage.ru_utime.tv_usec + usage.ru_stime.tv_usec,
      .memory_kib = std::max(usage.ru_maxrss, watchdog.peak_memory_kib()),
  };
  report.ending = broken.value_or(EndingOf(status, report, setup.limits));
  return report;
}

}  // namespace crosscheck
