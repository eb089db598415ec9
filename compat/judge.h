#pragma once

#include "base/shard.h"
#include "judge/grade.h"
#include "judge/test_plan.h"

namespace crosscheck {

struct JudgeOptions {
  WorkshopOptions workshop;
  GradeOptions grade;
  PlanOptions plan;
  std::string language;  // Overrides detection.
  std::string tests;     // A folder of a jury's own tests.
  int jobs = 1;
  Shard shard;
};

// A workshop, and the submissions in `paths`, of which there is at least one.
struct Intake {
  std::unique_ptr<Workshop> workshop;
  Discovery found;
};
absl::StatusOr<Intake> TakeIn(const std::vector<std::string>& paths, const JudgeOptions& options);

// `roster` becomes a digest of all the submissions, the same in every shard of a run.
absl::StatusOr<JudgeResult> Judge(const Subject& subject, const Corpus& corpus,
                                  const std::vector<std::string>& paths,
                                  const JudgeOptions& options, std::string& roster);

}  // namespace crosscheck
