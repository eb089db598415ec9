// From one submission's files to its result.
#pragma once

#include "judge/builder.h"
#include "judge/examine.h"
#include "judge/sandboxed_program.h"

namespace crosscheck {

struct GradingOptions : ExamineOptions {
  std::vector<NamedFiles> named_files;
  fs::path save;  // A folder for counterexamples.
};

using Examine = std::function<absl::StatusOr<Examined>(const SandboxedProgram&, Graded&)>;

// Builds the submission and has `examine` fill in the result, for each dialect that is worth
// trying. A fault of the jury's, ours or the machine's becomes ERROR. Nothing when interrupted.
std::optional<Graded> GradeSubmission(const Submission& submission, Builder& builder,
                                      const SubmissionRules& rules, const GradingOptions& options,
                                      const Examine& examine);

Graded NotJudged(const Submission& submission, const absl::Status& cause);

}  // namespace crosscheck
