#include "run/sandbox/child.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace crosscheck {
namespace {

// A warm program's time adds up over all its inputs, but a forked run must not spin for ever.
constexpr int64_t kWarmSeconds = 120;

struct Birth {
  const RunSetup& setup;
  std::span<const int> files;
  int failure = 0;
};

// Shares the supervisor's memory until it execs.
int BecomeProgram(void* argument) {
  Birth& birth = *static_cast<Birth*>(argument);
  const Limits& limits = birth.setup.limits;
  if (limits.confinement == Confinement::kNone) {
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
  }
  const auto seconds = static_cast<rlim_t>(limits.warm ? kWarmSeconds : limits.cpu_ms / 1000 + 2);
  const rlimit backstop = {seconds, seconds + 1};
  if (!limits.warm || limits.forks_runs) setrlimit(RLIMIT_CPU, &backstop);
  // Not in the supervisor, which may have to store a larger input.
  const rlimit file_size = {static_cast<rlim_t>(limits.file_bytes),
                            static_cast<rlim_t>(limits.file_bytes)};
  setrlimit(RLIMIT_FSIZE, &file_size);
  const int count = static_cast<int>(birth.files.size());
  std::array<int, kWarmFiles> sources = {};
  // A file must not lie where another is about to go.
  for (int i = 0; i < count; ++i) {
    const int file = birth.files[i];
    sources[i] = file < count ? fcntl(file, F_DUPFD_CLOEXEC, count) : file;
  }
  int placed = 0;
  while (placed < count && dup2(sources[placed], placed) == placed) ++placed;
  if (placed == count && (birth.setup.folder == nullptr || chdir(birth.setup.folder) == 0))
    execve(birth.setup.argv[0], birth.setup.argv, environ);
  birth.failure = errno;
  _exit(127);
}

}  // namespace

Pipe::Pipe(bool supervisor_reads) {
  std::array<int, 2> ends = {-1, -1};
  if (pipe2(ends.data(), O_CLOEXEC) == 0)
    fcntl(ends[supervisor_reads ? 0 : 1], F_SETFL, O_NONBLOCK);
  reader = Fd(ends[0]);
  writer = Fd(ends[1]);
}

bool Pipe::ReadInto(std::string& text) const {
  static std::array<char, 65536> chunk;
  const ssize_t got = read(reader.get(), chunk.data(), chunk.size());
  if (got > 0) text.append(chunk.data(), got);
  return got > 0;
}

Child StartChild(const RunSetup& setup, std::span<const int> files) {
  alignas(16) static std::array<char, 32768> stack;
  Birth birth = {setup, files};
  int handle = -1;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel ignores it, and the filter compares it.
  void* key = reinterpret_cast<void*>(setup.fork_key);
  const pid_t pid =
      clone(BecomeProgram, stack.data() + stack.size(),
            CLONE_VM | CLONE_VFORK | CLONE_PIDFD | SIGCHLD, &birth, &handle, key, nullptr);
  if (pid < 0) return {.failure = errno};
  if (birth.failure != 0) waitpid(pid, nullptr, 0);
  return {pid, Fd(handle), birth.failure};
}

}  // namespace crosscheck
