// Runs a program on one test of an interactive or a multi-pass problem.
#pragma once

#include "run/run_pool.h"
#include "task/program.h"

namespace crosscheck {

// A large input stays in its file if there is no prefix.
inline absl::StatusOr<Contents> WithPrefix(const std::string& prefix, const Contents& input) {
  if (prefix.empty()) return input;
  ASSIGN_OR_RETURN(const std::string text, input.Read());
  return Contents{prefix + text};
}

struct Interaction {
  // The program's last run, with the time and memory of its costliest. It has succeeded, unless its
  // failure is the verdict. The output is what the interactor leaves for a checker.
  Execution execution;
  std::optional<Ruling> ruling;  // As in ProgramRun.
  std::string dialogue;
};

// Any thread may use it. An error is the jury's fault or ours.
class Interactor {
 public:
  virtual ~Interactor() = default;

  // `invocation` is for each of the program's runs. Its input is only the test's prefix.
  virtual absl::StatusOr<Interaction> Run(RunPool& program, const Invocation& invocation,
                                          const SourceFiles& sources, const Test& test) const = 0;
};

}  // namespace crosscheck
