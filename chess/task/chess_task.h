#pragma once

#include "chess/task/test_plan.h"
#include "chess/task/trial.h"
#include "task/task.h"

namespace crosscheck {

struct ChessOptions {
  PlanOptions plan;
  bool ignore_case = false;
  RunLimits limits;
  std::string tests;  // A folder of a jury's own.
  int jobs = 1;
};

class ChessTask : public Task {
 public:
  ChessTask(const Subject& subject, Corpus corpus, ChessOptions options);

  std::string name() const override { return std::string(rules.subject.name); }
  TaskFacts Facts() const override { return {{std::string(rules.subject.alias)}}; }
  absl::StatusOr<SubmissionRules> Limits() override { return SubmissionRules{options.limits}; }
  absl::StatusOr<Plan> MakePlan() override;
  absl::StatusOr<Plan> MakePlanOf(const fs::path& folder) override;
  absl::StatusOr<std::unique_ptr<Hunt>> NewHunt(const HuntOptions& hunting) override;

  const ChessRules rules;
  const Corpus corpus;
  const ChessOptions options;
  const uint64_t domain_size;  // 0 where there are too many positions to try.
};

}  // namespace crosscheck
