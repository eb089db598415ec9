// What `judge`, `stress` and `contest` share.
#pragma once

#include "cli/problem_options.h"
#include "grading/grade_class.h"

namespace crosscheck {

struct GradingArguments {
  Options SharedOptions();
  Options options();  // With those for a single problem.
  Option ResultFolderOption();

  using Work =
      std::function<absl::StatusOr<JudgeResult>(Task&, Toolchain&, Discovery, const ClassOptions&)>;

  // Opens the problem, finds the submissions, does `work` and reports on it.
  absl::StatusOr<int> Run(std::string_view command, const Work& work);

  // The steps of Run, for a command with several problems.
  absl::Status PrepareFolders() const;
  ClassOptions ForClass() const;
  IntakeOptions ForIntake(std::vector<std::string> leave_out) const;
  std::string Describe(const ProblemArguments& of, bool with_files) const;
  absl::StatusOr<JudgeResult> Grade(const ProblemArguments& of, Task& task, Toolchain& toolchain,
                                    Discovery found, ClassOptions options, const Work& work) const;

  std::vector<std::string> operands;  // The problem, if it is named, and then the paths.
  ProblemArguments problem;
  RunArguments run;
  IntakeOptions intake;
  std::vector<NamedFiles> named_files;
  std::optional<absl::Duration> shrink_time;
  std::string save;
  bool suggest = false;
  std::optional<absl::Duration> suggest_time;
  Verdict expect = Verdict::kAC;
};

}  // namespace crosscheck
