#include "base/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <condition_variable>
#include <csignal>
#include <deque>
#include <future>
#include <thread>

#include "absl/time/clock.h"
#include "base/display.h"
#include "base/interrupt.h"

namespace crosscheck {
namespace {

std::vector<char*> NullTerminated(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  for (size_t i = 0; i < strings.size(); ++i) pointers[i] = strings[i].data();
  return pointers;
}

std::vector<std::string> WithOurEnvironment(const std::vector<std::string>& overrides) {
  std::vector<std::string> all = overrides;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::string_view name = text.substr(0, text.find('=') + 1);
    const auto overrides_it = [&](const std::string& pair) { return pair.starts_with(name); };
    if (std::ranges::none_of(overrides, overrides_it)) all.emplace_back(text);
  }
  return all;
}

// Runs between fork and exec in a threaded program, so it must not allocate.
[[noreturn]] void BecomeChild(const Launch& launch, char** argv, char** envp, pid_t parent,
                              int report) {
  setsid();
  if (!launch.outlives_us) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(127);
  }
  for (int number = 1; number < SIGSYS; ++number) signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  const int null = open("/dev/null", O_RDWR | O_CLOEXEC);
  int target = 0;
  for (const int source : {launch.input, launch.output, launch.errors}) {
    dup2(source < 0 ? null : source, target++);
  }
  close_range(3, ~0U, CLOSE_RANGE_CLOEXEC);
  if (launch.folder.empty() || chdir(launch.folder.c_str()) == 0) execve(argv[0], argv, envp);
  const int error = errno;
  std::ignore = write(report, &error, sizeof error);
  _exit(127);
}

// A thread that lasts as long as the program, since the kernel ties a child to its parent thread.
class ParentThread {
 public:
  ParentThread() {
    std::thread([this] {
      while (true) Next()();
    }).detach();
  }

  absl::StatusOr<Process> Start(const Launch& launch) {
    Request request([&] { return Process::Start(launch); });
    std::future<absl::StatusOr<Process>> started = request.get_future();
    {
      const std::lock_guard lock(mutex_);
      requests_.push_back(std::move(request));
    }
    arrived_.notify_one();
    return started.get();
  }

 private:
  using Request = std::packaged_task<absl::StatusOr<Process>()>;

  Request Next() {
    std::unique_lock lock(mutex_);
    arrived_.wait(lock, [&] { return !requests_.empty(); });
    Request request = std::move(requests_.front());
    requests_.pop_front();
    return request;
  }

  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<Request> requests_;
};

}  // namespace

absl::StatusOr<Process> Process::StartForAnyThread(const Launch& launch) {
  static auto* const parent = new ParentThread;
  return parent->Start(launch);
}

absl::StatusOr<Process> Process::Start(const Launch& launch) {
  std::vector<std::string> arguments = launch.argv;
  std::vector<std::string> environment =
      launch.inherits_environment ? WithOurEnvironment(launch.environment) : launch.environment;
  std::vector<char*> argv = NullTerminated(arguments);
  std::vector<char*> envp = NullTerminated(environment);
  const auto failure = [&](int error) {
    return CannotWork("cannot start ", Printable(arguments[0]), ": ", ErrnoText(error));
  };

  std::array<int, 2> ends = {};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return failure(errno);
  const Fd listener(ends[0]);
  Fd reporter(ends[1]);
  const pid_t parent = getpid();
  const pid_t pid = fork();
  if (pid < 0) return failure(errno);
  if (pid == 0) BecomeChild(launch, argv.data(), envp.data(), parent, reporter.get());

  Process process(pid);
  if (!process.handle_.is_open()) return failure(errno);
  reporter.Close();
  int error = 0;
  if (TEMP_FAILURE_RETRY(read(listener.get(), &error, sizeof error)) > 0) return failure(error);
  return process;
}

Process::Process(pid_t pid)
    : pid_(pid), handle_(static_cast<int>(syscall(SYS_pidfd_open, pid, 0))) {}

Process::Process(Process&& other) noexcept
    : pid_(std::exchange(other.pid_, 0)),
      handle_(std::move(other.handle_)),
      exit_code_(other.exit_code_) {}

Process::~Process() {
  if (pid_ == 0 || exit_code_) return;
  kill(-pid_, SIGKILL);
  kill(pid_, SIGKILL);
  TEMP_FAILURE_RETRY(waitpid(pid_, nullptr, 0));
}

std::optional<int> Process::Wait(absl::Duration patience) {
  pollfd ended = {handle_.get(), POLLIN, 0};
  if (!exit_code_ && poll(&ended, 1, static_cast<int>(absl::ToInt64Milliseconds(patience))) > 0) {
    // A child that cannot be waited for must not look successful.
    int status = SIGKILL;
    TEMP_FAILURE_RETRY(waitpid(pid_, &status, 0));
    exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return exit_code_;
}

void Process::Signal(int number) const {
  if (!exit_code_) kill(pid_, number);
}

absl::StatusOr<MemoryFile> MemoryFile::Create(std::string_view bytes) {
  Fd file(memfd_create("crosscheck", MFD_CLOEXEC));
  if (!file.is_open()) return CannotWork("cannot create a file in memory: ", ErrnoText());
  RETURN_IF_ERROR(WriteAll(file.get(), "a file in memory", bytes));
  lseek(file.get(), 0, SEEK_SET);
  return MemoryFile(std::move(file));
}

std::string MemoryFile::Contents() const {
  struct stat facts = {};
  fstat(fd(), &facts);
  std::string bytes(facts.st_size, '\0');
  bytes.resize(std::max<ssize_t>(0, pread(fd(), bytes.data(), bytes.size(), 0)));
  return bytes;
}

absl::StatusOr<Finished> RunToEnd(Launch launch, absl::Duration patience, std::string_view input) {
  ASSIGN_OR_RETURN(const MemoryFile given, MemoryFile::Create(input));
  ASSIGN_OR_RETURN(const MemoryFile output, MemoryFile::Create());
  ASSIGN_OR_RETURN(const MemoryFile errors, MemoryFile::Create());
  launch.input = given.fd();
  launch.output = output.fd();
  launch.errors = errors.fd();
  ASSIGN_OR_RETURN(Process process, Process::Start(launch));
  for (const absl::Time deadline = absl::Now() + patience; absl::Now() < deadline;) {
    if (const auto exit_code = process.Wait(absl::Milliseconds(50))) {
      return Finished{*exit_code, output.Contents(), errors.Contents()};
    }
    if (Interrupted()) return InterruptedError();
  }
  return absl::DeadlineExceededError(
      Cat(Printable(launch.argv[0]), " did not end within ", absl::FormatDuration(patience)));
}

std::optional<fs::path> FindProgram(const std::string& name, std::string_view folders) {
  for (const std::string_view folder : Split(folders, ':')) {
    fs::path path = Contains(name, "/") ? fs::path(name) : fs::path(folder) / name;
    if (path.is_absolute() && access(path.c_str(), X_OK) == 0 && !IsFolder(path)) return path;
  }
  return std::nullopt;
}

}  // namespace crosscheck
