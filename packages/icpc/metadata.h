// problem.yaml, and the other places where real packages state a time limit.
#pragma once

#include <optional>

#include "packages/icpc/folder.h"
#include "packages/icpc/yaml.h"

namespace crosscheck {

struct Metadata {
  std::vector<std::string> titles;  // One for each language of the statement.
  bool legacy = true;
  bool legacy_grading = true;      // Packages in a draft of the later format may have it too.
  bool custom_validation = false;  // Only the legacy format says so here.
  bool validator_scores = false;
  bool is_interactive = false;
  bool is_multi_pass = false;
  int most_passes = 2;
  bool lower_is_better = false;
  std::map<std::string, YAML::Node> old_grading;  // Keys that later moved to testdata.yaml.
  std::vector<std::string> validator_flags;
  std::map<std::string, std::string> constants;  // By "{{name}}".

  SubmissionRules rules = {
      .limits = {0, 2048, 8, true, false, 60'000}};  // A time of 0 is not stated.
  TimeRules time;
  RunLimits making_limits = kMakingLimits;
  RunLimits validator_limits = {60'000, 2048, 8, true};
};

// Refuses by name what would change a verdict and is not supported.
absl::StatusOr<Metadata> ReadMetadata(const PackageFolder& package,
                                      std::vector<TestFileRemark>& remarks);

}  // namespace crosscheck
