#include "chess/task/chess_hunt.h"

#include <unordered_set>

#include "chess/task/chess_tests.h"
#include "chess/task/diagnose.h"
#include "grading/test_loop.h"

namespace crosscheck {
namespace {

// Rounds grow, so that a common fault ends the run at once and a rare one wastes little on set-up.
constexpr size_t kFirstRoundInputs = 16;
constexpr size_t kLargestRoundInputs = 1024;
constexpr size_t kLargestRoundCases = 100'000;

using SeenBoards = std::shared_ptr<std::unordered_set<size_t>>;

std::vector<TestInput> FreshInputs(const Subject& subject, Domain domain, size_t count,
                                   SeededChoices& choices) {
  std::vector<TestInput> inputs;
  for (size_t cases = 0; inputs.size() < count && cases < kLargestRoundCases;
       cases += inputs.back().batch.size()) {
    const int most = std::max(1, static_cast<int>(subject.max_cases));
    Batch batch(choices.Between(1, choices.OneIn(2) ? most : std::min(most, 4)));
    for (Position& position : batch)
      position = (choices.OneIn(3) ? TrickyPosition : UniformPosition)(subject, domain, choices);
    inputs.push_back({"", std::move(batch)});
  }
  return inputs;
}

void AddCorpus(const ChessTask& task, std::vector<TestInput>& inputs) {
  const size_t before = inputs.size();
  for (const Position& position : PositionsOf(task.corpus, task.rules.subject, task.rules.domain)) {
    if (inputs.size() == before || inputs.back().batch.size() >= task.rules.subject.max_cases)
      inputs.emplace_back();
    inputs.back().batch.push_back(position);
  }
}

class Round : public ChessTests {
 public:
  Round(const ChessTask& task, std::vector<TestInput> inputs, SeenBoards seen)
      : ChessTests(task.rules, MakeSuite(task.rules.subject, std::move(inputs), 1),
                   task.domain_size),
        task_(task),
        seen_(std::move(seen)) {}

  bool is_made_up() const override { return true; }

 private:
  uint64_t CountCases(const SuiteOutcome& outcome) const override {
    for (const PreparedInput& input : std::span(suite_.inputs).first(outcome.inputs_run)) {
      for (const Position& position : input.batch)
        seen_->insert(std::hash<std::string>()(BoardKey(rules_.subject, position)));
    }
    return std::max(seen_->size(), outcome.cases);
  }

  // One round is thin evidence, so a match has to hold on the judge's own inputs too.
  const KnownMistake* FindMistake(const Program& program,
                                  const SuiteOutcome& outcome) const override {
    const Subject& subject = rules_.subject;
    if (MatchMistake(subject, suite_, outcome) == nullptr) return nullptr;
    std::vector<TestInput> inputs = PlanInputs(subject, task_.corpus, task_.options.plan);
    for (const auto& [input, tokens] : outcome.wrong_outputs)
      inputs.push_back({"", suite_.inputs[input].batch});
    const ChessTests whole(rules_, MakeSuite(subject, std::move(inputs), task_.options.jobs));
    SpareJobs spare = task_.options.jobs - 1;
    const absl::StatusOr<RunLog> log =
        RunTests(program, whole, spare, [] {}, {}, Reuse::kForAllTests);
    return log.ok() ? MatchMistake(subject, whole.suite(), Tally(whole.suite(), *log)) : nullptr;
  }

  const ChessTask& task_;
  SeenBoards seen_;
};

class ChessHunt : public Hunt {
 public:
  ChessHunt(const ChessTask& task, Shard shard) : task_(task), shard_(shard) {}

  absl::StatusOr<std::shared_ptr<const TestSet>> NextRound(const Program& /*program*/,
                                                           absl::Time /*deadline*/) override {
    SeededChoices choices(task_.options.plan.seed, round_ * shard_.count + shard_.index);
    std::vector<TestInput> inputs =
        FreshInputs(task_.rules.subject, task_.rules.domain, size_, choices);
    if (round_++ == 0) AddCorpus(task_, inputs);
    size_ = std::min(2 * size_, kLargestRoundInputs);
    return std::make_shared<Round>(task_, std::move(inputs), seen_);
  }

 private:
  const ChessTask& task_;
  Shard shard_;
  uint64_t round_ = 0;
  size_t size_ = kFirstRoundInputs;
  SeenBoards seen_ = std::make_shared<std::unordered_set<size_t>>();
};

}  // namespace

std::unique_ptr<Hunt> NewChessHunt(const ChessTask& task, Shard shard) {
  return std::make_unique<ChessHunt>(task, shard);
}

}  // namespace crosscheck
