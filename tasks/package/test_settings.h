// testdata.yaml and test_group.yaml.
#pragma once

#include <limits>

#include "tasks/package/metadata.h"

namespace crosscheck {

inline constexpr double kUnbounded = std::numeric_limits<double>::infinity();

// What the programs are told about a test.
struct TestArguments {
  std::vector<std::string> submission;
  std::vector<std::string> output_validator;
  // By the validator's name. Those under "" are for all of them.
  std::map<std::string, std::vector<std::string>> input_validators;
};

// How a group's results become one. Both formats come down to this.
struct Grading {
  enum class Verdicts { kWorstError, kFirstError, kAlwaysAccept };
  enum class Scores { kSum, kAverage, kMin, kMax, kAllOrNothing };

  bool stops_at_reject = true;
  Verdicts verdicts = Verdicts::kWorstError;
  Scores scores = Scores::kSum;
  bool accepts_if_any = false;
  bool ignores_sample = false;
  double accept_score = 1;
  double reject_score = 0;
  double min_score = -kUnbounded;
  double max_score = kUnbounded;
  std::vector<std::string> required_groups;
};

struct TestSettings {
  TestArguments arguments;
  Grading grading;
};

// Changes only what the file gives. A key that is not known is refused.
absl::Status ReadTestSettings(const PackageFolder& package, const Metadata& meta,
                              const fs::path& file, TestSettings& settings);

}  // namespace crosscheck
