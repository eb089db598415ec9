#include "chess/mutants/mutants.h"

#include "base/display.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "base/progress.h"
#include "base/temp_folder.h"
#include "chess/board/notation.h"
#include "chess/mutants/layers.h"
#include "chess/task/test_plan.h"

namespace crosscheck {
namespace {

constexpr size_t kSampledCases = 200'000;

Batch Flatten(const std::vector<TestInput>& inputs) {
  Batch all;
  for (const TestInput& input : inputs) Extend(all, input.batch);
  return all;
}

template <class Draw>
Batch Sample(const Subject& subject, uint64_t seed, Draw draw) {
  SeededChoices choices(seed);
  Batch batch(kSampledCases);
  for (Position& position : batch) position = draw(subject, Domain::kLegal, choices);
  return batch;
}

// Only legal positions count, since they are all that a contest would ask.
class Scorer {
 public:
  Scorer(const Subject& subject, const Corpus& corpus, const JuryTests& jury,
         const MutantsOptions& options, const fs::path& work)
      : subject_(subject),
        options_(options),
        work_(work),
        uniform_(subject, subject.enumerable() ? AllPositions(subject, Domain::kLegal)
                                               : Sample(subject, options.seed, UniformPosition)),
        tricky_(subject,
                subject.enumerable() ? Batch() : Sample(subject, options.seed, TrickyPosition)),
        samples_(subject, PositionsOf(corpus, subject, Domain::kLegal, kSampleKind)),
        corpus_(subject, PositionsOf(corpus, subject, Domain::kLegal)),
        judge_(subject, Flatten(PlanInputs(subject, corpus, {.seed = options.seed}))),
        jury_(subject, Flatten(jury.inputs)) {}

  MutantScore Score(const KnownMistake& mistake) const {
    MutantScore score = {std::string(subject_.name), mistake.solver.name};
    score.family = mistake.family;
    if (mistake.family.empty()) {
      score.uniform_cases = uniform_.positions.size();
      score.uniform_wrong = WrongCases(mistake.solver, uniform_, SIZE_MAX).size();
    }
    score.witness = Witness(mistake.solver);
    // Were equivalence inferred from not being caught, no mistake could ever survive.
    score.equivalent = mistake.equivalent && score.witness.empty();
    if (score.equivalent) return score;
    score.error = MessageOf(RunLayers(mistake.solver, score));

    std::vector<std::string> missed;
    for (const LayerScore& layer : score.layers) {
      if (layer.caught) score.caught_by.push_back(layer.layer);
      if (!layer.caught && layer.layer != "samples") missed.push_back(layer.layer);
    }
    // Were every layer held to a family, the corpus would soon be fitted to that too.
    if (!missed.empty() && (mistake.family.empty() || score.caught_by.empty()))
      score.failure = Cat("It survives ", ListInWords(missed), ". ", mistake.sentence,
                          score.witness.empty() ? "" : " Try ", score.witness);
    if (mistake.equivalent)
      score.failure = Cat("It is marked equivalent, but differs on ", score.witness);
    return score;
  }

 private:
  std::string Witness(const Solver& solver) const {
    for (const AnsweredCases* cases : {&corpus_, &judge_, &uniform_, &tricky_}) {
      for (const size_t wrong : WrongCases(solver, *cases, 1))
        return NamesOf(cases->positions[wrong]);
    }
    return "";
  }

  absl::Status RunLayers(const Solver& solver, MutantScore& score) const {
    ASSIGN_OR_RETURN(const LayerScore props, ScoreProperties(subject_, solver, options_.seed));
    ASSIGN_OR_RETURN(const LayerScore fuzz, ScoreFuzzer(subject_, solver, options_.seed, work_));
    score.layers = {ScoreCases("samples", solver, samples_), ScoreCases("corpus", solver, corpus_),
                    props, fuzz, ScoreCases("judge", solver, judge_)};
    if (!options_.tests.empty()) score.layers.push_back(ScoreCases("tests", solver, jury_));
    return absl::OkStatus();
  }

  const Subject& subject_;
  const MutantsOptions& options_;
  const fs::path& work_;
  AnsweredCases uniform_;
  AnsweredCases tricky_;
  AnsweredCases samples_;
  AnsweredCases corpus_;
  AnsweredCases judge_;
  AnsweredCases jury_;
};

}  // namespace

absl::StatusOr<MutantsResult> ScoreMutants(const std::vector<const Subject*>& subjects,
                                           const Corpus& corpus, const MutantsOptions& options) {
  JuryTests jury;
  if (!options.tests.empty()) {
    if (subjects.size() != 1)
      return BadInput("--tests needs the one problem that the tests are for");
    ASSIGN_OR_RETURN(jury, LoadJuryTests(*subjects.front(), Domain::kLegal, options.tests));
  }
  ASSIGN_OR_RETURN(const std::unique_ptr<TempFolder> work, TempFolder::Create());
  MutantsResult result;
  if (options.shard.index == 1) result.test_files = jury.remarks;
  for (const Subject* subject : subjects) {
    const Scorer scorer(*subject, corpus, jury, options, work->path());
    if (options.families && subject->family_members == nullptr) continue;
    const std::vector<KnownMistake> mistakes =
        options.families ? subject->family_members() : subject->mistakes;
    std::vector<std::optional<MutantScore>> scores(mistakes.size());
    Progress progress;
    ParallelFor(scores.size(), options.jobs, [&](size_t i) {
      if (!options.shard.Owns(i)) return;
      progress.ShowCount(subject->name, i, scores.size());
      MutantScore score = scorer.Score(mistakes[i]);
      if (!Interrupted()) scores[i] = std::move(score);
    });
    for (std::optional<MutantScore>& score : scores) {
      if (score) result.mutants.push_back(*std::move(score));
    }
  }
  return result;
}

}  // namespace crosscheck
