// The problems that `contest` is given with --problem.
#pragma once

#include "cli/problem_options.h"
#include "contest/marking.h"

namespace crosscheck {

struct LabelledProblem {
  std::string label;  // Empty when it goes by its name.
  ProblemArguments arguments;
  bool takes_corpus = true;
};

// Reads each LABEL=PROBLEM. `shared` has the options for all of them, and a package gets only those
// that apply to it.
absl::StatusOr<std::vector<LabelledProblem>> ParseProblems(const std::vector<std::string>& values,
                                                           const ProblemArguments& shared);

ProblemNames NamesOf(const LabelledProblem& problem, const Task& task);

// All but its `grade`.
ProblemToMark ToMark(const std::string& label, const Task& task, Scoring scoring,
                     std::vector<std::string>& warnings);

absl::Status CheckLabelsDiffer(const std::vector<ProblemNames>& problems);

}  // namespace crosscheck
