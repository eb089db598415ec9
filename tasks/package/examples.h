// A package's own submissions, and what their folders and submissions.yaml call for.
#pragma once

#include "tasks/package/metadata.h"
#include "tasks/program_files.h"

namespace crosscheck {

struct Requirement {
  std::string tests;               // A pattern for tests and groups. Empty for all.
  std::vector<Verdict> permitted;  // Empty for any.
  std::vector<Verdict> required;   // One of them must occur, if there are any.
  std::optional<std::pair<double, double>> score;
  std::string message;  // The output validator must say it on some test.
  std::optional<bool> sets_time_limit;
  bool partial = false;  // It must be accepted, with less than the best score.
};

struct Example {
  ProgramFiles program;
  std::vector<Requirement> requirements;
};

absl::StatusOr<std::vector<Example>> ReadExamples(const PackageFolder& package,
                                                  const Metadata& meta, const Languages& languages,
                                                  std::vector<TestFileRemark>& remarks);

// Whether the pattern fits the path or a folder above it. It may hold * and {a,b}.
bool Matches(const std::string& pattern, const fs::path& path);

}  // namespace crosscheck
