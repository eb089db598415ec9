// What `judge` and `stress` do, for any task: from the submissions that were found to a result with
// a row for each. Only bad input is an error; a fault of the jury's gives ERROR rows.
#pragma once

#include "grading/grade_submission.h"
#include "grading/result_folder.h"
#include "intake/submissions.h"

namespace crosscheck {

struct ClassOptions {
  GradingOptions grading;
  int jobs = 1;
  Shard shard;
  bool every_test = false;
  bool announce = false;  // Each verdict as it comes, even that of a single submission.
  KeptResults kept;
};

absl::StatusOr<JudgeResult> GradeClass(Task& task, Toolchain& toolchain, Discovery found,
                                       const ClassOptions& options);

// Feeds one submission fresh tests until it fails or the budget ends. Each shard has its own tests.
absl::StatusOr<JudgeResult> StressOne(Task& task, Toolchain& toolchain, Discovery found,
                                      const ClassOptions& options, HuntBudget budget);

}  // namespace crosscheck
