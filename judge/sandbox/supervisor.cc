// Process 1 of a sandbox. Usage: supervisor SCRATCH FOLDER PROGRAM ARGUMENT...
// Runs the program in FOLDER once for each input from the judge (see protocol.h).
// It is static and small, because a child's peak memory starts from its parent's.

#include <dirent.h>
#include <fcntl.h>
#include <grp.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <string_view>

#include "judge/sandbox/run.h"
#include "judge/sandbox/syscall_filter.h"

namespace crosscheck {
namespace {

constexpr int kChannel = STDIN_FILENO;
// After more output than this, the supervisor's own memory would show in the next run's peak.
constexpr size_t kSmallOutputBytes = size_t{1} << 20;

void Require(bool holds, const char* what) {
  if (holds) return;
  std::perror(what);
  _exit(1);
}

bool Receive(void* data, size_t size) {
  return size == 0 || recv(kChannel, data, size, MSG_WAITALL) == static_cast<ssize_t>(size);
}

void Send(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = send(kChannel, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    Require(sent > 0, "send");
    bytes.remove_prefix(sent);
  }
}

void Cap(int resource, int64_t amount, bool hard = true) {
  rlimit limit = {};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min<rlim_t>(limit.rlim_max, amount);
  if (hard) limit.rlim_max = limit.rlim_cur;
  Require(setrlimit(resource, &limit) == 0, "setrlimit");
}

void Confine(const Limits& limits, uint64_t fork_key) {
  const bool confined = limits.confinement != Confinement::kNone;
  Require(!confined || getpid() == 1, "not process 1 of a sandbox");
  Require(prctl(PR_SET_DUMPABLE, 0) == 0, "prctl");
  Cap(RLIMIT_CORE, 0);
  Cap(RLIMIT_NOFILE, 256);
  Cap(RLIMIT_FSIZE, limits.file_bytes);
  // Programs often ask for more, which is harmless: the stack counts as memory.
  Cap(RLIMIT_STACK, limits.memory_kib << 10, false);
  if (limits.sanitized) {
    personality(ADDR_NO_RANDOMIZE);
  } else {
    // Only a backstop behind the watchdog: each thread reserves a stack as large as the limit.
    Cap(RLIMIT_DATA, (limits.memory_kib << 10) * (limits.threads + 64));
  }
  Require(InstallSyscallFilter(limits.may_fork, fork_key) || !confined, "seccomp");
}

void BecomeNobody() {
  Require(setgroups(0, nullptr) == 0 && setresgid(kNobody, kNobody, kNobody) == 0 &&
              setresuid(kNobody, kNobody, kNobody) == 0,
          "cannot give up root");
  // Changing user cancelled it.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
}

// Tells whether a run left anything in the scratch folder. A new sandbox is then the surest wipe.
class Scratch {
 public:
  explicit Scratch(const char* path) : listing_(opendir(path)) {
    Require(listing_ != nullptr && fstat(dirfd(listing_), &fresh_) == 0, path);
  }

  bool Touched() {
    struct stat now = {};
    if (fstat(dirfd(listing_), &now) != 0 || now.st_mode != fresh_.st_mode ||
        now.st_mtime != fresh_.st_mtime)
      return true;
    rewinddir(listing_);
    int entries = 0;
    while (entries <= 2 && readdir(listing_) != nullptr) ++entries;
    return entries != 2;
  }

 private:
  DIR* listing_;
  struct stat fresh_ = {};
};

void Serve(const RunSetup& setup, Scratch& scratch) {
  std::string input;
  std::string message;
  std::string output;
  std::string errors;
  for (uint64_t size = 0; Receive(&size, sizeof size);) {
    input.resize(size);
    Require(Receive(input.data(), size), "recv");
    // The last run could have changed the file's mode, flags, length and offset.
    Require(fchmod(setup.input, 0644) == 0 && fcntl(setup.input, F_SETFL, 0) == 0 &&
                pwrite(setup.input, input.data(), size, 0) == static_cast<ssize_t>(size) &&
                ftruncate(setup.input, static_cast<off_t>(size)) == 0 &&
                lseek(setup.input, 0, SEEK_SET) == 0,
            "input file");
    output.clear();
    errors.clear();
    RunReport report = RunOnce(setup, output, errors);
    report.spent = scratch.Touched() || output.size() > kSmallOutputBytes;
    report.output_bytes = output.size();
    report.error_bytes = errors.size();
    message.assign(reinterpret_cast<const char*>(&report), sizeof report);
    Send(message.append(output).append(errors));
  }
}

}  // namespace
}  // namespace crosscheck

int main(int argc, char** argv) {
  using crosscheck::Require;
  crosscheck::RunSetup setup = {.argv = argv + 3, .channel = crosscheck::kChannel};
  Require(argc > 3 && crosscheck::Receive(&setup.limits, sizeof setup.limits), "usage");
  close_range(3, ~0U, 0);
  if (setup.limits.confinement == crosscheck::Confinement::kDropRoot) crosscheck::BecomeNobody();
  Require(chdir(argv[2]) == 0, argv[2]);
  umask(022);
  crosscheck::Scratch scratch(argv[1]);
  setup.input = memfd_create("input", MFD_CLOEXEC);
  Require(setup.input >= 0 && getrandom(&setup.fork_key, sizeof setup.fork_key, 0) > 0, "set-up");
  crosscheck::Confine(setup.limits, setup.fork_key);
  crosscheck::Send("!");
  crosscheck::Serve(setup, scratch);
}
