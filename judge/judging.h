// What `judge` and `stress` do, for any task.
#pragma once

#include "judge/grading.h"
#include "judge/workshop.h"

namespace crosscheck {

struct JudgingOptions {
  GradingOptions grading;
  std::string language;  // Overrides detection.
  std::string archive_encoding;
  int jobs = 1;
  Shard shard;
};

// Fails unless there is at least one.
absl::StatusOr<Discovery> FindSubmissions(const std::vector<std::string>& paths,
                                          const Workshop& workshop, const JudgingOptions& options);

// The same in every shard of a run.
std::string DigestOf(const std::vector<Submission>& submissions);

absl::StatusOr<JudgeResult> JudgeClass(Task& task, Workshop& workshop, Discovery found,
                                       const JudgingOptions& options);

// Feeds one submission fresh tests until it fails or `time` ends. Each shard has its own tests.
absl::StatusOr<JudgeResult> StressOne(Task& task, Workshop& workshop, Discovery found,
                                      const JudgingOptions& options, absl::Duration time);

}  // namespace crosscheck
