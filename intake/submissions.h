// From the paths on a command line to the programs in them.
#pragma once

#include "intake/discover.h"
#include "toolchain/toolchain.h"

namespace crosscheck {

struct IntakeOptions {
  std::string language;  // Overrides detection.
  std::string problem;   // Its name, which a program's file may have.
  std::string archive_encoding;
  std::vector<std::string> leave_out;  // Our own files, which may lie among the submissions.
};

// Each source by itself. Fails unless there is at least one.
absl::StatusOr<Discovery> FindSources(const std::vector<std::string>& paths,
                                      const Toolchain& toolchain, const IntakeOptions& options);

// The same, with the parts of a program joined.
absl::StatusOr<Discovery> FindSubmissions(const std::vector<std::string>& paths,
                                          const Toolchain& toolchain, const IntakeOptions& options);

// The same in every shard of a run.
std::string DigestOf(const std::vector<Submission>& submissions);

}  // namespace crosscheck
