#include "run/sandbox/warm_child.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <ctime>

#include "run/sandbox/syscall_filter.h"
#include "run/sandbox/watchdog.h"

namespace crosscheck {
namespace {

constexpr int64_t kStartUpMs = 5000;

Fd MemoryFile() { return Fd(memfd_create("warm", MFD_CLOEXEC)); }

// Moves the file's contents to the end of `text`.
void Drain(const Fd& file, std::string& text) {
  struct stat facts = {};
  if (fstat(file.get(), &facts) != 0 || facts.st_size == 0) return;
  const size_t before = text.size();
  text.resize(before + facts.st_size);
  text.resize(before + std::max<ssize_t>(0, pread(file.get(), &text[before], facts.st_size, 0)));
  if (ftruncate(file.get(), 0) == 0) lseek(file.get(), 0, SEEK_SET);
}

}  // namespace

WarmChild::WarmChild(const RunSetup& setup)
    : setup_(setup), input_(MemoryFile()), output_(MemoryFile()), errors_(MemoryFile()) {}

void WarmChild::Start(Fd fork_requests) {
  fork_requests_ = std::move(fork_requests);
  fcntl(done_.writer.get(), F_SETPIPE_SZ, kWarmSignBytes);
  child_ = StartChild(setup_,
                      std::array{input_.get(), output_.get(), errors_.get(), setup_.input,
                                 start_.reader.get(), records_.writer.get(), done_.writer.get()});
  reaped_ = child_.failure != 0;
  Limits start_up = setup_.limits;
  start_up.cpu_ms = kStartUpMs;
  ready_ = !reaped_ && AwaitAnswer(start_up);
}

WarmChild::~WarmChild() {
  if (reaped_) return;
  Kill();
  waitpid(child_.pid, nullptr, 0);
}

// As process 1 of its own namespace, the supervisor reaches only the sandbox with -1.
void WarmChild::Kill() const {
  kill(setup_.limits.confinement == Confinement::kNone ? -child_.pid : -1, SIGKILL);
}

int64_t WarmChild::CpuMs() const {
  if (setup_.limits.forks_runs) return Watchdog::CpuMsOf(setup_.limits, child_.pid);
  clockid_t clock = 0;
  timespec used = {};
  if (clock_getcpuclockid(child_.pid, &clock) == 0) clock_gettime(clock, &used);
  return used.tv_sec * 1000 + used.tv_nsec / 1'000'000;
}

bool WarmChild::AwaitAnswer(const Limits& limits) {
  std::array<pollfd, 4> events = {{{done_.reader.get(), POLLIN, 0},
                                   {child_.handle.get(), POLLIN, 0},
                                   {setup_.channel, POLLRDHUP, 0},
                                   {fork_requests_.get(), POLLIN, 0}}};
  Watchdog watchdog(limits, child_.pid, cpu_ms_);
  while (true) {
    const int happened = poll(events.data(), events.size(), Watchdog::kPeriodMs);
    const bool asks_to_fork = happened > 0 && (events[3].revents & POLLIN) != 0;
    if (asks_to_fork) AnswerForkRequest(fork_requests_, child_.pid);
    if (happened > (asks_to_fork ? 1 : 0)) break;
    if (watchdog.Check()) return false;
  }
  std::string answer;
  const int64_t before = std::exchange(cpu_ms_, CpuMs());
  return done_.ReadInto(answer) && cpu_ms_ - before <= limits.cpu_ms;
}

// The watchdog looks too seldom for runs as short as these.
int64_t WarmChild::PeakMemoryKib() {
  if (!ready_) {
    rusage usage = {};
    Kill();
    reaped_ = wait4(child_.pid, nullptr, 0, &usage) == child_.pid;
    return usage.ru_maxrss;
  }
  std::array<char, 4096> text = {};
  const Fd file(
      open(("/proc/" + std::to_string(child_.pid) + "/status").c_str(), O_RDONLY | O_CLOEXEC));
  const char* line = read(file.get(), text.data(), text.size() - 1) > 0
                         ? strstr(text.data(), "\nVmHWM:")
                         : nullptr;
  return line != nullptr ? std::strtoll(line + std::strlen("\nVmHWM:"), nullptr, 10) : INT64_MAX;
}

RunReport WarmChild::RunBatch(std::string& output, std::string& errors) {
  std::string records;
  if (ready_) {
    ready_ = write(start_.writer.get(), "!", 1) == 1 && AwaitAnswer(setup_.limits);
    if (PeakMemoryKib() > setup_.limits.memory_kib) {
      ready_ = false;
    } else {
      records_.ReadInto(records);
    }
  }
  const auto count = static_cast<uint32_t>(records.size() / sizeof(WarmRecord));
  output.assign(reinterpret_cast<const char*>(&count), sizeof count);
  output.append(records, 0, count * sizeof(WarmRecord));
  Drain(output_, output);
  Drain(errors_, errors);
  return {.spent = !ready_};
}

}  // namespace crosscheck
