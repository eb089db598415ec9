// What `judge` and `stress` share.
#pragma once

#include "cli/problem_options.h"
#include "judge/judging.h"

namespace crosscheck {

struct GradingArguments {
  Options options();

  using Work = std::function<absl::StatusOr<JudgeResult>(Task&, Workshop&, Discovery,
                                                         const JudgingOptions&)>;

  // Opens the problem, finds the submissions, does `work` and reports on it.
  absl::StatusOr<int> Run(std::string_view command, const Work& work);

  std::vector<std::string> operands;  // The problem, if it is named, and then the paths.
  ProblemArguments problem;
  RunArguments run;
  JudgingOptions judging;
  std::optional<absl::Duration> shrink_time;
  std::string save;
  bool suggest = false;
  std::optional<absl::Duration> suggest_time;
  Verdict expect = Verdict::kAC;
};

}  // namespace crosscheck
