#include <unordered_set>

#include "absl/strings/ascii.h"
#include "absl/time/clock.h"
#include "audit/checker_trials.h"
#include "audit/steps.h"
#include "base/display.h"

namespace crosscheck {
namespace {

constexpr size_t kChangedOutputs = 8;
constexpr size_t kTrialsForAJob = 4;
constexpr size_t kLargestKeptOutput = 8 << 10;
// Once so many outputs in a row have reached nothing new, more time is of little use.
constexpr uint64_t kFruitlessRuns = 5000;

// Calls `note` on each trial that has run. False if `enough` came first.
absl::StatusOr<bool> RunUntil(absl::Time enough, std::vector<CheckerTrial> trials,
                              CheckerTrials& checker, int jobs,
                              const std::function<void(const CheckerTrial&)>& note) {
  for (auto next = trials.begin(); next != trials.end();) {
    if (checker.runs > 0 && absl::Now() >= enough) return false;
    std::vector<CheckerTrial> batch;
    for (; next != trials.end() && batch.size() < kTrialsForAJob * jobs; ++next) {
      if (!checker.IsSettled(*next)) batch.push_back(std::move(*next));
    }
    RETURN_IF_ERROR(checker.Run(batch));
    std::ranges::for_each(batch, note);
  }
  return true;
}

// Those that can give a certain finding come first.
std::vector<CheckerTrial> AllTrials(const CheckerTrials& checker) {
  std::vector<CheckerTrial> trials;
  for (size_t i = 0; i < std::min(checker.outputs().size(), kChangedOutputs); ++i)
    Extend(trials, checker.TrialsOf(i));
  std::map<std::pair<std::string_view, OutputChange::Verdict>, std::set<size_t>> outputs;
  std::multimap<size_t, CheckerTrial> in_turns;
  for (CheckerTrial& trial : trials) {
    const OutputChange::Verdict verdict = trial.change.verdict;
    std::set<size_t>& earlier = outputs[{trial.change.family, verdict}];
    earlier.insert(trial.right);
    const size_t turn = earlier.size() * (trial.change.is_sure() ? 1 : 2);
    in_turns.emplace(turn, std::move(trial));
  }
  return Mapped(in_turns, [](auto& one) { return std::move(one.second); });
}

void NoteMissingChecker(AuditedPackage& package) {
  if (package.terms.several_answers.empty() || package.log.Has(kCheckerRejects)) return;
  package.log.Add({{.kind = kCheckerRejects,
                    .message = "The statement allows several answers, but there is no checker, so "
                               "only the jury's is accepted.",
                    .statement = package.terms.several_answers,
                    .command = package.AuditCommand(kCheckerCheck)}});
}

}  // namespace

absl::Status AuditChecker(AuditedPackage& package, absl::Time enough) {
  CheckerTrials checker(package);
  RETURN_IF_ERROR(checker.Prepare());
  const absl::StatusOr<bool> finished = RunUntil(enough, AllTrials(checker), checker,
                                                 package.options.jobs, [](const CheckerTrial&) {});
  if (!checker.is_program()) {
    package.log.Did("there is none, and outputs are compared token by token");
    NoteMissingChecker(package);
    const bool has_tolerance =
        std::ranges::any_of(package.problem.data.tests.back().settings->checker,
                            [](const std::string& flag) { return Contains(flag, "tolerance"); });
    if (has_tolerance && package.terms.tolerance_sentence.empty())
      package.log.LeftOut("no tolerance was found in the statement to hold the package's against");
  } else if (checker.runs > 0) {
    package.log.Did(Count(checker.runs, "changed output"));
  }
  if (checker.accepted_outputs == 0)
    package.log.LeftOut(
        Cat(checker.title(),
            " accepted no fixed output that could be changed, so only crashes were looked for"));
  return finished.value_or(true) ? finished.status() : absl::CancelledError();
}

absl::Status FuzzChecker(AuditedPackage& package, absl::Time enough) {
  const absl::Duration time = enough - absl::Now();
  CheckerTrials checker(package);
  if (!checker.is_program()) return absl::OkStatus();
  RETURN_IF_ERROR(checker.Prepare());
  ASSIGN_OR_RETURN(const bool is_sanitized, checker.Sanitize());
  enough = absl::Now() + time;

  std::vector<CheckerTrial> kept;
  std::unordered_set<size_t> reached;
  uint64_t last_news = 0;
  // A checker that gives no coverage still says which of its tests an output has failed.
  const auto keep_if_new = [&](const CheckerTrial& trial) {
    if (!trial.ruling.ok()) return;
    const size_t before = reached.size();
    std::string words = trial.ruling->message.substr(0, 40);
    std::erase_if(words, std::not_fn(absl::ascii_isalpha));
    reached.insert(trial.ruling->coverage.begin(), trial.ruling->coverage.end());
    if (trial.ruling->coverage.empty()) reached.insert(std::hash<std::string>()(words));
    if (reached.size() == before || trial.change.text.size() > kLargestKeptOutput) return;
    kept.push_back(trial);
    last_news = checker.runs;
  };
  const int jobs = package.options.jobs;
  for (size_t i = 0; i < std::min(checker.outputs().size(), kChangedOutputs); ++i)
    kept.push_back({i,
                    {"unchanged", "a solution's output",
                     i < checker.accepted_outputs ? OutputChange::kRight : OutputChange::kEither,
                     checker.outputs()[i].text}});
  std::vector<CheckerTrial> trials = kept;
  if (is_sanitized) Extend(trials, AllTrials(checker));
  absl::Status status =
      RunUntil(enough - time / 2, std::move(trials), checker, jobs, keep_if_new).status();
  SeededChoices choices(package.options.seed);
  // Each further hang would cost seconds.
  for (uint64_t before = UINT64_MAX; status.ok() && absl::Now() < enough &&
                                     checker.runs < last_news + kFruitlessRuns &&
                                     std::exchange(before, checker.runs) != checker.runs;) {
    trials.assign(kTrialsForAJob * jobs, {});
    for (CheckerTrial& trial : trials) {
      const CheckerTrial parent = choices.Pick(kept);
      trial = {
          parent.right,
          {"fuzzed", "a fuzzed output", OutputChange::kEither,
           RandomlyChanged(parent.change.text, checker.outputs()[parent.right].input, choices)}};
    }
    status = RunUntil(enough, trials, checker, jobs, keep_if_new).status();
  }
  if (checker.runs == 0) return status;
  package.log.Did(
      Cat(Count(checker.runs, "fuzzed output"), is_sanitized ? " under sanitizers" : ""));
  return absl::IsCancelled(status) ? absl::OkStatus() : status;
}

}  // namespace crosscheck
