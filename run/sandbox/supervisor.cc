// Process 1 of a sandbox. Usage: supervisor SCRATCH FOLDER PROGRAM ARGUMENT...
// Runs the program in FOLDER once for each input from the judge (see protocol.h).
// It is static and small, because a child's peak memory starts from its parent's.

#include <fcntl.h>
#include <grp.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <optional>
#include <vector>

#include "run/sandbox/channel.h"
#include "run/sandbox/run.h"
#include "run/sandbox/scratch.h"
#include "run/sandbox/syscall_filter.h"
#include "run/sandbox/warm_child.h"

namespace crosscheck {
namespace {

// After more output than this, the supervisor's own memory would show in the next run's peak.
constexpr size_t kSmallOutputBytes = size_t{1} << 20;

void Cap(int resource, int64_t amount, bool hard = true) {
  rlimit limit = {};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min<rlim_t>(limit.rlim_max, amount);
  if (hard) limit.rlim_max = limit.rlim_cur;
  Require(setrlimit(resource, &limit) == 0, "setrlimit");
}

// Gives the descriptor on which a warm program asks to fork, if it may.
Fd Confine(const Limits& limits, uint64_t fork_key) {
  const bool confined = limits.confinement != Confinement::kNone;
  Require(!confined || getpid() == 1, "not process 1 of a sandbox");
  Require(prctl(PR_SET_DUMPABLE, 0) == 0, "prctl");
  Cap(RLIMIT_CORE, 0);
  Cap(RLIMIT_NOFILE, kOpenFiles);
  // Programs often ask for more, which is harmless: the stack counts as memory.
  Cap(RLIMIT_STACK, limits.memory_kib << 10, false);
  if (limits.sanitized) {
    personality(ADDR_NO_RANDOMIZE);
  } else {
    // Only a backstop behind the watchdog: each thread reserves a stack as large as the limit.
    Cap(RLIMIT_DATA, (limits.memory_kib << 10) * (limits.threads + 64));
  }
  Fd fork_requests;
  Require(InstallSyscallFilter(limits, fork_key, fork_requests) || !confined, "seccomp");
  return fork_requests;
}

void BecomeNobody() {
  Require(setgroups(0, nullptr) == 0 && setresgid(kNobody, kNobody, kNobody) == 0 &&
              setresuid(kNobody, kNobody, kNobody) == 0,
          "cannot give up root");
  // Changing user cancelled it.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
}

template <class Value>
void AppendBytes(const Value& value, std::string& message) {
  message.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void ServeOne(const RunRequest& request, RunSetup setup, Scratch& scratch, WarmChild* warm) {
  // The last run could have changed the file's mode, flags, length and offset.
  Require(fchmod(setup.input, 0644) == 0 && fcntl(setup.input, F_SETFL, 0) == 0 &&
              lseek(setup.input, 0, SEEK_SET) == 0,
          "input file");
  ReceivePartInto(setup.input);
  std::vector<std::string> arguments(request.arguments);
  std::vector<std::string> given(request.given_files);
  std::vector<std::string> wanted(request.wanted_files);
  std::ranges::generate(arguments, ReceivePart);
  for (std::string& name : given) {
    name = ReceivePart();
    ReceivePartInto(scratch.Create(name).get());
  }
  std::ranges::generate(wanted, ReceivePart);
  if (request.has_streams) setup.streams = ReceiveStreams();

  std::vector<char*> argv;
  for (char** word = setup.argv; *word != nullptr; ++word) argv.push_back(*word);
  for (std::string& word : arguments) argv.push_back(word.data());
  argv.push_back(nullptr);
  setup.argv = argv.data();
  if (request.in_scratch) setup.folder = scratch.path();

  std::string output;
  std::string errors;
  RunReport report =
      warm != nullptr ? warm->RunBatch(output, errors) : RunOnce(setup, output, errors);
  if (const std::optional<Streams>& streams = setup.streams) {
    for (const int file : {streams->input, streams->control}) close(file);
  }
  std::string files;
  for (const std::string& name : wanted) {
    const std::optional<std::string> contents = scratch.Read(name, setup.limits.output_bytes + 1);
    AppendBytes(contents ? uint64_t{contents->size()} : kNoFile, files);
    if (!contents) continue;
    if (contents->size() > setup.limits.output_bytes) report.ending = Ending::kTooMuchOutput;
    files += *contents;
  }
  for (const std::string& name : given) scratch.Remove(name);
  for (const std::string& name : wanted) scratch.Remove(name);
  const bool touched = scratch.Touched();
  report.spent |= touched || (warm == nullptr && output.size() + files.size() > kSmallOutputBytes);
  // One input's files could have helped the next.
  if (warm != nullptr && touched) output.clear();
  report.output_bytes = output.size();
  report.error_bytes = errors.size();
  std::string message;
  AppendBytes(report, message);
  Send(message.append(output).append(errors).append(files));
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
  std::optional<crosscheck::WarmChild> warm;
  if (setup.limits.warm) warm.emplace(setup);
  crosscheck::Fd fork_requests = crosscheck::Confine(setup.limits, setup.fork_key);
  if (warm) warm->Start(std::move(fork_requests));
  crosscheck::Send("!");
  for (crosscheck::RunRequest request; crosscheck::Receive(&request, sizeof request);)
    crosscheck::ServeOne(request, setup, scratch, warm ? &*warm : nullptr);
}
