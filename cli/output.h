#pragma once

#include "base/files.h"
#include "cli/options.h"
#include "results/results.h"

namespace crosscheck {

// Makes the folder of --save, if one is named, so that a bad one is refused before the work.
absl::Status PrepareToSave(const fs::path& folder);

// A closed pipe or a full disk is an error.
absl::Status Print(std::string_view text);

// Prints the text, and passes the exit code on.
absl::StatusOr<int> PrintAndExit(std::string_view text, int exit_code = kExitHeld);

void Complain(std::string_view line);

// Checks the report paths, runs `work`, then prints and writes every report that was asked for.
// `work` gets results with the command, seed and shard filled in. No report may replace one of
// `inputs`. `write_more` writes a command's own reports.
absl::StatusOr<int> RunAndReport(
    std::string_view command, const RunArguments& arguments, const std::vector<std::string>& inputs,
    const std::function<absl::Status(Results&)>& work,
    const std::function<absl::Status(const Results&)>& write_more = {});

// A file, or standard input for "-" and for no name.
struct InputFile {
  static absl::StatusOr<InputFile> Open(const std::string& path);

  std::string name;
  Fd fd;
};

// The path itself, or a copy below `work` of what standard input or a pipe holds.
absl::StatusOr<fs::path> AsRegularFile(const std::string& path, const fs::path& work);

}  // namespace crosscheck
