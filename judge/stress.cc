#include "judge/stress.h"

#include <unordered_set>

#include "absl/time/clock.h"
#include "base/display.h"
#include "base/interrupt.h"
#include "base/progress.h"
#include "judge/diagnose.h"

namespace crosscheck {
namespace {

// Rounds grow, so that a common fault ends the run at once and a rare one wastes little on set-up.
constexpr size_t kFirstRoundInputs = 16;
constexpr size_t kLargestRoundInputs = 1024;
constexpr size_t kLargestRoundCases = 100'000;
// Run after the first wrong answer, to see what the failures have in common.
constexpr size_t kInputsForDiagnosis = 32;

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

std::vector<TestInput> CorpusInputs(const Subject& subject, Domain domain, const Corpus& corpus) {
  Batch positions = PositionsOf(corpus, subject, domain);
  std::sort(positions.begin(), positions.end());
  std::vector<TestInput> inputs;
  for (const Position& position : positions) {
    if (inputs.empty() || inputs.back().batch.size() >= subject.max_cases) inputs.emplace_back();
    inputs.back().batch.push_back(position);
  }
  return inputs;
}

class StressRun {
 public:
  StressRun(const Corpus& corpus, const JudgeOptions& options, absl::Duration time)
      : corpus_(corpus), options_(options), time_(time), spare_(options.jobs - 1) {}

  absl::Status Examine(const Candidate& candidate, Graded& graded) {
    const Subject& subject = candidate.subject;
    const uint64_t domain_size = DomainSize(subject, candidate.domain);
    const absl::Time deadline = absl::Now() + time_;
    seen_.clear();
    Progress progress;
    std::atomic<uint64_t> runs = 0;
    const auto show = [&] { progress.Show(Cat(Count(++runs, "run"), "  ", TimeUntil(deadline))); };
    for (uint64_t round = 0, size = kFirstRoundInputs;;
         ++round, size = std::min(2 * size, kLargestRoundInputs)) {
      SeededChoices choices(options_.plan.seed,
                            round * options_.shard.count + options_.shard.index);
      std::vector<TestInput> inputs = FreshInputs(subject, candidate.domain, size, choices);
      // The first round holds the corpus, and all of it runs however short the time.
      if (round == 0)
        std::ranges::move(CorpusInputs(subject, candidate.domain, corpus_),
                          std::back_inserter(inputs));
      const Suite suite = MakeSuite(subject, std::move(inputs), 1);
      const Patience patience = {round == 0 ? absl::InfiniteFuture() : deadline,
                                 kInputsForDiagnosis};
      ASSIGN_OR_RETURN(const SuiteOutcome outcome,
                       RunSuite(candidate, suite, spare_, show, patience));
      graded.cases = CountCases(subject, suite, outcome);
      graded.exhaustive = subject.enumerable() && graded.cases == domain_size && !outcome.stopper;
      AddUsage(outcome, graded);
      // What was tried before Ctrl-C is a result too, if there was any.
      if (outcome.interrupted && graded.cases == 0) return InterruptedError();
      if (outcome.first_failure || outcome.interrupted || absl::Now() >= deadline) {
        return Conclude(candidate, suite, outcome, ConfirmedMistake(candidate, suite, outcome),
                        options_.grade, graded);
      }
    }
  }

 private:
  // The distinct positions of this round and of those before it.
  uint64_t CountCases(const Subject& subject, const Suite& suite, const SuiteOutcome& outcome) {
    for (const PreparedInput& input : std::span(suite.inputs).first(outcome.inputs_run)) {
      for (const Position& position : input.batch)
        seen_.insert(std::hash<std::string>()(BoardKey(subject, position)));
    }
    return std::max(seen_.size(), outcome.cases);
  }

  // One round is thin evidence, so a match has to hold on the judge's own inputs too.
  const KnownMistake* ConfirmedMistake(const Candidate& candidate, const Suite& round,
                                       const SuiteOutcome& outcome) {
    const Subject& subject = candidate.subject;
    if (MatchMistake(subject, round, outcome) == nullptr) return nullptr;
    std::vector<TestInput> inputs = PlanInputs(subject, corpus_, options_.plan);
    for (const auto& [input, tokens] : outcome.wrong_outputs)
      inputs.push_back({"", round.inputs[input].batch});
    const Suite suite = MakeSuite(subject, std::move(inputs), options_.jobs);
    const absl::StatusOr<SuiteOutcome> whole = RunSuite(candidate, suite, spare_, [] {});
    return whole.ok() ? MatchMistake(subject, suite, *whole) : nullptr;
  }

  const Corpus& corpus_;
  const JudgeOptions& options_;
  absl::Duration time_;
  SpareJobs spare_;
  std::unordered_set<size_t> seen_;
};

}  // namespace

absl::StatusOr<JudgeResult> Stress(const Subject& subject, const Corpus& corpus,
                                   const std::string& path, const JudgeOptions& options,
                                   absl::Duration time) {
  ASSIGN_OR_RETURN(Intake intake, TakeIn({path}, options));
  const std::vector<Submission>& found = intake.found.submissions;
  if (found.size() > 1)
    return BadInput(Printable(path), " holds ", Count(found.size(), "submission"),
                    ", and stress takes one");
  JudgeResult result = {.problem = std::string(subject.name),
                        .sandboxed = !options.workshop.no_sandbox};
  result.skipped = std::move(intake.found.skipped);
  result.warnings = std::move(intake.found.warnings);
  StressRun run(corpus, options, time);
  const Examination examine = std::bind_front(&StressRun::Examine, &run);
  if (std::optional<Graded> graded =
          Grade(subject, found[0], intake.workshop->builder(), options.grade, examine)) {
    result.submissions.push_back(*std::move(graded));
  } else {
    result.unjudged.push_back(found[0].path);
  }
  return result;
}

}  // namespace crosscheck
