#pragma once

#include "cli/arguments.h"
#include "report/results.h"

namespace crosscheck {

// A closed pipe or a full disk is an error.
absl::Status Print(std::string_view text);

// Prints the text, and passes the exit code on.
absl::StatusOr<int> PrintAndExit(std::string_view text, int exit_code = kExitHeld);

void Complain(std::string_view line);

// Checks the report paths, runs `work`, then prints and writes every report that was asked for.
// `work` gets results with the command, seed and shard filled in.
absl::StatusOr<int> RunAndReport(std::string_view command, const Arguments& arguments,
                                 const std::function<absl::Status(Results&)>& work);

// A file, or standard input for "-" and for no name.
struct InputFile {
  static absl::StatusOr<InputFile> Open(const std::string& path);

  std::string name;
  Fd fd;
};

}  // namespace crosscheck
