#include "chess/task/chess_task.h"

#include <mutex>

#include "chess/task/chess_hunt.h"
#include "chess/task/chess_tests.h"

namespace crosscheck {

namespace {

constexpr uint64_t kScreenedBoards = 20'000;

class PlannedTests : public ChessTests {
 public:
  PlannedTests(const ChessTask& task, std::vector<TestInput> inputs, size_t planned)
      : ChessTests(task.rules, MakeSuite(task.rules.subject, std::move(inputs), task.options.jobs),
                   task.domain_size),
        task_(task),
        planned_(planned) {}

  // A longer plan starts with the same boards, so the rest of it is all new.
  std::shared_ptr<const TestSet> Screen() const override {
    if (rules_.subject.counted() || task_.domain_size != 0 || task_.options.plan.cases != 0)
      return nullptr;
    std::call_once(made_, [&] {
      PlanOptions longer = task_.options.plan;
      longer.cases = planned_ + kScreenedBoards;
      std::vector<TestInput> inputs = PlanInputs(rules_.subject, task_.corpus, longer);
      inputs.erase(inputs.begin(), inputs.end() - kScreenedBoards);
      screen_ =
          std::make_shared<ChessTests>(rules_, MakeSuite(rules_.subject, std::move(inputs), 1));
    });
    return screen_;
  }

 private:
  const ChessTask& task_;
  size_t planned_;
  mutable std::once_flag made_;
  mutable std::shared_ptr<const TestSet> screen_;
};

}  // namespace

ChessTask::ChessTask(const Subject& subject, Corpus corpus, ChessOptions options)
    : rules{subject, options.plan.domain, options.ignore_case},
      corpus(std::move(corpus)),
      options(std::move(options)),
      domain_size(subject.enumerable() ? DomainSize(subject, rules.domain) : 0) {}

absl::StatusOr<Plan> ChessTask::MakePlan() {
  JuryTests jury;
  if (!options.tests.empty()) {
    ASSIGN_OR_RETURN(jury, LoadJuryTests(rules.subject, rules.domain, options.tests));
  }
  Plan plan = {.jury_tests = jury.inputs.size(), .remarks = std::move(jury.remarks)};
  std::vector<TestInput> inputs = PlanInputs(rules.subject, corpus, options.plan);
  const size_t planned = inputs.size();
  Extend(inputs, std::move(jury.inputs));
  plan.tests = std::make_shared<PlannedTests>(*this, std::move(inputs), planned);
  return plan;
}

absl::StatusOr<Plan> ChessTask::MakePlanOf(const fs::path& folder) {
  ASSIGN_OR_RETURN(JuryTests jury, LoadJuryTests(rules.subject, rules.domain, folder));
  const size_t count = jury.inputs.size();
  Suite suite = MakeSuite(rules.subject, std::move(jury.inputs), options.jobs);
  return Plan{std::make_shared<ChessTests>(rules, std::move(suite), domain_size), count,
              std::move(jury.remarks)};
}

absl::StatusOr<std::unique_ptr<Hunt>> ChessTask::NewHunt(const HuntOptions& hunting) {
  if (!options.tests.empty() && !hunting.follows_plan)
    return BadInput("--tests does not apply to stress on a built-in problem");
  return NewChessHunt(*this, hunting.shard);
}

}  // namespace crosscheck
