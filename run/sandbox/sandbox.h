// Runs untrusted programs under bubblewrap, seccomp and limits. It knows no chess.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/contents.h"
#include "base/process.h"
#include "base/temp_folder.h"
#include "run/sandbox/protocol.h"

namespace crosscheck {

struct Mount {
  fs::path host;
  std::string inside;
  bool writable = false;
};

struct Job {
  std::vector<std::string> argv;
  std::vector<std::string> environment;   // NAME=VALUE. The program sees nothing of ours.
  std::vector<std::string> system_paths;  // Glob patterns, mounted read-only where they are.
  std::vector<Mount> mounts;
  std::string folder;  // Where it starts; by default its scratch folder.
  Limits limits;
  int64_t given_bytes = 0;  // Room in the scratch folder for the files that a run is given.
};

// What one run gets besides its job. The files are relative paths in its scratch folder.
struct Invocation {
  Contents input;
  std::vector<std::string> arguments;
  std::map<std::string, Contents> given_files;
  std::vector<std::string> wanted_files;
  bool in_scratch = false;     // It starts there, whatever the job's folder.
  bool keeps_scratch = false;  // The next run finds what it leaves, but for the files named here.
};

struct Execution : RunReport {
  std::string output;
  std::string errors;
  std::map<std::string, std::string> files;  // Those that were wanted, and are not empty.
  std::vector<std::string> empty_files;

  bool Succeeded() const { return ending == Ending::kExited && code == 0; }
};

// The way of confining programs that works on this machine.
class Sandbox {
 public:
  // Tries it for real. An error names the cause and the fix. `work` is a private folder.
  static absl::StatusOr<Sandbox> Find(const fs::path& work);
  static absl::StatusOr<Sandbox> None(const fs::path& work);

  Confinement confinement() const { return confinement_; }

  // The path at which a program finds `mount`.
  std::string PathOf(const Mount& mount) const {
    return confinement_ == Confinement::kNone ? mount.host.native() : mount.inside;
  }

 private:
  friend class Runner;
  Launch Command(const Job& job, const std::string& scratch) const;

  Confinement confinement_ = Confinement::kNone;
  fs::path bubblewrap_;
  fs::path supervisor_;
  fs::path work_;
};

// One sandbox that runs one job many times, since starting it costs as much as ten small runs.
// One thread at a time may use it.
class Runner {
 public:
  Runner(const Sandbox& sandbox, Job job)
      : sandbox_(sandbox), job_(std::move(job)), host_scratch_(FreshPath(sandbox.work_)) {}
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner() { Stop(); }

  // An error is never the program's fault.
  absl::StatusOr<Execution> Run(std::string_view input);
  absl::StatusOr<Execution> Invoke(const Invocation& invocation);

  // Invoke in two steps. With `streams`, the input is not used and there is no output.
  absl::Status Begin(const Invocation& invocation, const std::optional<Streams>& streams);
  absl::StatusOr<Execution> Finish(const Invocation& invocation);
  // Can be read once the run has ended.
  int end_signal() const { return channel_.get(); }

  const Limits& limits() const { return job_.limits; }

  // Where the program finds the files that it is given.
  fs::path scratch() const {
    return sandbox_.confinement() == Confinement::kNone ? host_scratch_ : "/tmp";
  }

 private:
  absl::Status Start();
  void Stop();
  absl::Status SendRequest(const Invocation& invocation, bool has_streams);
  absl::Status SendStreams(const Streams& streams);
  absl::StatusOr<Execution> ReceiveRun(const Invocation& invocation);
  absl::Status ReceiveText(uint64_t size, std::string& text);
  absl::Status Send(std::string_view bytes);
  absl::Status Receive(void* data, size_t size);
  absl::Status Broken();

  const Sandbox& sandbox_;
  Job job_;
  fs::path host_scratch_;  // Used only where there is no sandbox.
  std::optional<RemovedLater> own_scratch_;
  std::optional<MemoryFile> complaints_;
  std::optional<Process> process_;
  Fd channel_;
  bool is_busy_ = false;  // A run has begun, and its report is not read.
};

}  // namespace crosscheck
