#include "run/sandbox/run.h"

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "run/sandbox/watchdog.h"

namespace crosscheck {
namespace {

// The start holds a compiler's first errors, and the end a program's last words.
constexpr size_t kKeptErrorBytes = 8192;

struct Pipes {
  Pipe output;
  Pipe errors;
};

void KeepBothEnds(std::string& errors) {
  if (errors.size() > 2 * kKeptErrorBytes)
    errors.replace(kKeptErrorBytes, errors.size() - 2 * kKeptErrorBytes, "\n");
}

// Returns the limit that was broken, or nothing when the program ended by itself.
std::optional<Ending> Watch(const RunSetup& setup, const Pipes& pipes, int handle,
                            Watchdog& watchdog, std::string& output, std::string& errors) {
  const int control = setup.streams ? setup.streams->control : -1;
  std::array<pollfd, 5> events = {{{handle, POLLIN, 0},
                                   {pipes.output.reader.get(), POLLIN, 0},
                                   {pipes.errors.reader.get(), POLLIN, 0},
                                   {setup.channel, POLLRDHUP, 0},
                                   {control, POLLRDHUP, 0}}};
  for (uint64_t error_bytes = 0;;) {
    const size_t kept_errors = errors.size();
    poll(events.data(), events.size(), Watchdog::kPeriodMs);
    const bool more_output = events[1].revents != 0 && pipes.output.ReadInto(output);
    const bool more_errors = events[2].revents != 0 && pipes.errors.ReadInto(errors);
    if (setup.limits.errors_are_output) error_bytes += errors.size() - kept_errors;
    KeepBothEnds(errors);
    if (output.size() + error_bytes > setup.limits.output_bytes) return Ending::kTooMuchOutput;
    // The handle is polled before the pipes, so by then they held all that the program wrote.
    if (events[0].revents != 0 && !more_output && !more_errors) return std::nullopt;
    if (events[3].revents != 0) return Ending::kNotStarted;
    if (events[4].revents != 0) return Ending::kStopped;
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
  const Pipes pipes;
  const Streams streams = setup.streams.value_or(Streams{setup.input, pipes.output.writer.get()});
  const Child child =
      StartChild(setup, std::array{streams.input, streams.output, pipes.errors.writer.get()});
  // The other side may wait for the program to close its output.
  if (setup.streams) close(streams.output);
  if (child.failure != 0) return {.ending = Ending::kNotStarted, .code = child.failure};
  const pid_t pid = child.pid;

  Watchdog watchdog(setup.limits, pid);
  watchdog.ReportTo(streams.control);
  const std::optional<Ending> broken =
      Watch(setup, pipes, child.handle.get(), watchdog, output, errors);
  const bool confined = setup.limits.confinement != Confinement::kNone;
  // As process 1 of its own namespace, the supervisor reaches only the sandbox with -1.
  if (broken || setup.limits.may_fork || !confined) kill(confined ? -1 : -pid, SIGKILL);
  int status = 0;
  rusage usage = {};
  wait4(pid, &status, 0, &usage);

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
