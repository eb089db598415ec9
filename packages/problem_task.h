// The Task of any problem that a reader has described.
#pragma once

#include "packages/jury_submissions.h"
#include "packages/listed_tests.h"
#include "toolchain/toolchain.h"

namespace crosscheck {

struct ProblemOptions {
  int64_t time_ms = 0;  // These two replace the problem's own, unless they are 0.
  int64_t memory_mib = 0;
  int jobs = 1;
  uint64_t seed = 1;
  uint64_t generator_runs =
      200;                   // For `judge`. Without a generator, a stated format makes as many.
  fs::path time_limit_file;  // Keeps a measured limit for later runs.
  bool traced = false;       // See ProblemJury.
};

class ProblemTask : public Task {
 public:
  ProblemTask(Problem problem, Toolchain& toolchain, ProblemOptions options);

  // For a package, this comes before any use of its tests. It makes those that are missing, tidies
  // them all, and builds the grader.
  absl::Status Prepare();

  std::string name() const override { return problem_.name; }
  TaskFacts Facts() const override;
  // A problem that states no time limit gets one from runs of its own submissions.
  absl::StatusOr<SubmissionRules> Limits() override;
  // In place of that, where there is no time for those runs.
  void AssumeTimeLimit(int64_t ms) { problem_.rules.limits.time_ms = ms; }
  absl::StatusOr<Plan> MakePlan() override;
  absl::StatusOr<Plan> MakePlanOf(const fs::path& folder) override;
  absl::StatusOr<std::unique_ptr<Hunt>> NewHunt(const HuntOptions& hunting) override;

  // Only inputs that are made up in the stated format. Without a solution, they have no answers.
  absl::StatusOr<Plan> MakeUpPlan();
  // It has the problem's examples, and has built no solution.
  absl::StatusOr<Jury*> JuryOfInputs();

  // From now on, runs of the jury's submissions are taken from there if they can be. It may be
  // null.
  void Reuse(EarlierResults* earlier) { earlier_ = earlier; }

  const Problem& problem() const { return problem_; }
  ProblemJury& jury() { return jury_; }
  Toolchain& toolchain() const { return toolchain_; }
  absl::StatusOr<JurySubmissionRunner> SubmissionRunner();
  // Empty unless Limits has had to measure.
  const MeasuredLimit& measured() const { return measured_; }

 private:
  absl::Status MakeWhatIsMissing();
  // To the rules for submissions, once it is built.
  absl::Status AddInteractor();
  // None without a generator.
  std::vector<uint64_t> Seeds(uint64_t used, uint64_t count, Shard shard) const;
  absl::StatusOr<Plan> OwnPlan(const std::vector<uint64_t>& seeds, size_t made_up);
  // Of a problem that has no tests of its own: the folder's, and then the samples.
  absl::StatusOr<std::vector<TestFolder>> UncheckedTests() const;
  // Those tests, and then generated ones.
  absl::StatusOr<Plan> ListedPlan(std::vector<TestFolder> folders,
                                  const std::vector<uint64_t>& seeds, size_t made_up);
  // Makes the plan with which a hunt starts, unless there is one, and fails on a faulty test.
  absl::Status CheckOpening(Shard shard);
  absl::Status AddGenerated(const std::vector<uint64_t>& seeds, std::set<std::string>& seen,
                            ListedTests& tests);

  Problem problem_;
  Toolchain& toolchain_;
  ProblemOptions options_;
  ProblemJury jury_;
  std::optional<absl::Status> prepared_;
  MeasuredLimit measured_;
  EarlierResults* earlier_ = nullptr;
  std::vector<TestFolder> example_folders_;  // They keep the files of JuryOfInputs.
  std::shared_ptr<const TestSet> opening_;   // The first plan, with which a hunt starts.
  std::set<std::string> seen_;               // The generated inputs of the latest plan.
  uint64_t seeds_used_ = 1;                  // By that plan, and at least 1.
};

}  // namespace crosscheck
