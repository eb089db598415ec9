#include "tasks/chess/chess_task.h"

#include "tasks/chess/chess_hunt.h"
#include "tasks/chess/chess_tests.h"

namespace crosscheck {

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
  std::ranges::move(jury.inputs, std::back_inserter(inputs));
  plan.tests = std::make_shared<ChessTests>(
      rules, MakeSuite(rules.subject, std::move(inputs), options.jobs), domain_size);
  return plan;
}

absl::StatusOr<std::unique_ptr<Hunt>> ChessTask::NewHunt(Shard shard) {
  if (!options.tests.empty())
    return BadInput("--tests does not apply to stress on a built-in problem");
  return NewChessHunt(*this, shard);
}

}  // namespace crosscheck
