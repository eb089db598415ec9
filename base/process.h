#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "absl/time/time.h"
#include "base/files.h"

namespace crosscheck {

struct Launch {
  std::vector<std::string> argv;         // argv[0] is a path; nothing is looked up.
  std::vector<std::string> environment;  // NAME=VALUE pairs that override ours.
  int input = -1;                        // -1 stands for /dev/null.
  int output = -1;
  int errors = -1;
  bool outlives_us = false;
  bool inherits_environment = true;
  fs::path folder;  // Where it starts; by default where we are.
};

// A child in a process group of its own. It dies with this object, or with the thread that started
// it.
class Process {
 public:
  static absl::StatusOr<Process> Start(const Launch& launch);
  // It may outlive the thread that asks for it.
  static absl::StatusOr<Process> StartForAnyThread(const Launch& launch);
  Process(Process&& other) noexcept;
  Process& operator=(Process&&) = delete;
  ~Process();

  // The exit code, or 128 plus the signal; nothing while it still runs.
  std::optional<int> Wait(absl::Duration patience);
  void Signal(int number) const;

 private:
  explicit Process(pid_t pid);

  pid_t pid_;
  Fd handle_;
  std::optional<int> exit_code_;
};

// A nameless file in memory, for a child's input or output: unlike a pipe, it never blocks.
class MemoryFile {
 public:
  static absl::StatusOr<MemoryFile> Create(std::string_view bytes = "");
  int fd() const { return file_.get(); }
  std::string Contents() const;

 private:
  explicit MemoryFile(Fd file) : file_(std::move(file)) {}
  Fd file_;
};

struct Finished {
  int exit_code = 0;
  std::string output;
  std::string errors;
};

// Fails on a time-out or an interrupt, but not on the child's exit code.
absl::StatusOr<Finished> RunToEnd(Launch launch, absl::Duration patience,
                                  std::string_view input = "");

// Searches folders separated by colons. A name with a slash in it stands for itself.
std::optional<fs::path> FindProgram(const std::string& name, std::string_view folders);

}  // namespace crosscheck
