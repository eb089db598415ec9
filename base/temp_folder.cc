#include "base/temp_folder.h"

#include <fcntl.h>

#include <array>
#include <atomic>
#include <cstdlib>

#include "base/display.h"

namespace crosscheck {

absl::StatusOr<std::unique_ptr<TempFolder>> TempFolder::Create() {
  const char* setting = std::getenv("TMPDIR");
  const fs::path base = setting != nullptr && setting[0] != '\0' ? setting : "/tmp";
  std::string name = fs::absolute(base / "crosscheck-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) {
    return CannotWork("cannot create a folder in ", Printable(base), ": ", ErrnoText(),
                      ". Set TMPDIR to a writable folder");
  }
  std::unique_ptr<TempFolder> folder(new TempFolder);
  folder->path_ = name;

  // The janitor's read ends when this process does, however it ends.
  std::array<int, 2> ends = {};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return CannotWork("cannot create a pipe: ", ErrnoText());
  const Fd watched(ends[0]);
  folder->lifeline_ = Fd(ends[1]);
  const std::string script = R"(read -r _; rm -rf -- "$0" || { sleep 1; rm -rf -- "$0"; })";
  ASSIGN_OR_RETURN(Process janitor, Process::Start({.argv = {"/bin/sh", "-c", script, name},
                                                    .environment = {"PATH=/usr/bin:/bin"},
                                                    .input = watched.get(),
                                                    .outlives_us = true}));
  folder->janitor_.emplace(std::move(janitor));
  return folder;
}

TempFolder::~TempFolder() { RemoveTree(path_); }

fs::path FreshPath(const fs::path& folder) {
  static std::atomic<uint64_t> serial = 0;
  return folder / Cat(getpid(), "-", serial++);
}

}  // namespace crosscheck
