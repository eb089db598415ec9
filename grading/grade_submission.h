// From one submission's files to its result.
#pragma once

#include "grading/grade_program.h"
#include "grading/program_source.h"

namespace crosscheck {

struct GradingOptions : ResultOptions {
  std::vector<NamedFiles> named_files;
  fs::path save;               // A folder for counterexamples.
  bool saves_slowest = false;  // Where there is no counterexample.
  // Is shown each program that ran, once its result is settled. Any thread may call it.
  std::function<void(const ProgramSource&, const Reproducer&, Graded&)> afterwards;
};

using GradeProgram =
    std::function<absl::StatusOr<Reproducer>(const Program&, const ProgramSource&, Graded&)>;

// Builds the submission and has `grade` fill in the result, for each dialect that is worth
// trying. A fault of the jury's, ours or the machine's becomes ERROR. Nothing when interrupted.
std::optional<Graded> GradeSubmission(const Submission& submission, Builder& builder,
                                      const SubmissionRules& rules, const GradingOptions& options,
                                      const GradeProgram& grade);

// As NAME.in, and NAME.ans if it has an answer. Gives the path without either ending.
absl::StatusOr<std::string> SaveTest(const Test& test, std::string_view stem,
                                     const fs::path& folder);

// The row of a submission that `cause` kept from being graded.
Graded ErrorResult(const Submission& submission, const absl::Status& cause);

}  // namespace crosscheck
