// From one submission's files to its result.
#pragma once

#include "judge/draft.h"
#include "judge/examine.h"

namespace crosscheck {

struct GradingOptions : ExamineOptions {
  std::vector<NamedFiles> named_files;
  fs::path save;  // A folder for counterexamples.
  // Is shown each program that ran, once its result is settled. Any thread may call it.
  std::function<void(const Draft&, const Examined&, Graded&)> afterwards;
};

using Examine = std::function<absl::StatusOr<Examined>(const SandboxedProgram&, Graded&)>;

// Builds the submission and has `examine` fill in the result, for each dialect that is worth
// trying. A fault of the jury's, ours or the machine's becomes ERROR. Nothing when interrupted.
std::optional<Graded> GradeSubmission(const Submission& submission, Builder& builder,
                                      const SubmissionRules& rules, const GradingOptions& options,
                                      const Examine& examine);

// As NAME.in and NAME.ans. Gives the path without either ending.
absl::StatusOr<std::string> SaveTest(const Test& test, std::string_view stem,
                                     const fs::path& folder);

Graded NotJudged(const Submission& submission, const absl::Status& cause);

}  // namespace crosscheck
