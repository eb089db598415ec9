// A rejected program, and the hints that its language's tools give.
#pragma once

#include "grading/program_source.h"
#include "task/task.h"
#include "toolchain/toolchain.h"

namespace crosscheck {

// Hints go to `graded` as they are found.
class Rejected {
 public:
  Rejected(Toolchain& toolchain, const ProgramSource& given, const FailedTest& failure,
           Graded& graded)
      : toolchain(toolchain), given(given), failure(failure), graded(graded) {}

  absl::Status AskCompiler();

  // Runs the counterexample with sanitizers or their like. That is slow, so it happens only once.
  absl::Status RunWithChecks();

  // It takes a compile, so the two checks below are given its result.
  absl::StatusOr<std::vector<LineHint>> WarningsIn(const ProgramSource& changed);
  // Undefined behaviour comes and goes with any change, so a cure has to remove its signs too.
  absl::StatusOr<bool> SignsRemainIn(const ProgramSource& changed,
                                     std::span<const LineHint> warnings);
  // Not counting those that only say what may be.
  bool HasNewWarning(std::span<const LineHint> warnings) const;
  // Whether there were such signs, and the change has taken one away.
  absl::StatusOr<bool> IsCuredIn(const ProgramSource& changed);

  bool fails_now_and_then() const { return graded.reruns_failed < graded.reruns; }

  Toolchain& toolchain;
  const ProgramSource& given;
  const FailedTest& failure;
  Graded& graded;

 private:
  void Add(std::vector<LineHint> hints);

  std::vector<LineHint> warnings_;
  std::optional<bool> fails_checks_;
};

// The name under which the submission's own file is built.
std::string FileOf(const ProgramSource& given);

}  // namespace crosscheck
