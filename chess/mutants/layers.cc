#include "chess/mutants/layers.h"

#include "absl/strings/numbers.h"
#include "base/display.h"
#include "base/helpers.h"
#include "base/temp_folder.h"
#include "fuzz/symptom.h"
#include "fuzz/target.h"

namespace crosscheck {
namespace {

// Budgets are counts and not seconds, so that a busy machine gives the same matrix.
constexpr int kPropertyBatches = 20'000;
constexpr int kFuzzerRuns = 2'000'000;
constexpr absl::Duration kPatience = absl::Minutes(30);

absl::Status HelperFailed(std::string_view layer, const Finished& run) {
  return CannotWork("the ", layer, " layer ended with exit code ", run.exit_code, ": ",
                    Printable(Tail(run.errors, 3, 300)));
}

}  // namespace

AnsweredCases::AnsweredCases(const Subject& subject, Batch cases)
    : positions(std::move(cases)), answers(positions.size()) {
  subject.reference.solve(positions, answers);
}

std::vector<size_t> WrongCases(const Solver& solver, const AnsweredCases& cases, size_t limit) {
  std::vector<size_t> wrong;
  for (size_t i = 0; i < cases.positions.size() && wrong.size() < limit; ++i) {
    if (!SameAnswer(solver.Answer(cases.positions[i]), cases.answers[i])) wrong.push_back(i);
  }
  return wrong;
}

LayerScore ScoreCases(std::string_view layer, const Solver& solver, const AnsweredCases& cases) {
  const std::vector<size_t> wrong = WrongCases(solver, cases, 1);
  return {std::string(layer), !wrong.empty(),
          wrong.empty() ? cases.positions.size() : wrong.front() + 1};
}

absl::StatusOr<LayerScore> ScoreProperties(const Subject& subject, const Solver& solver,
                                           uint64_t seed) {
  ASSIGN_OR_RETURN(const fs::path helper, FindHelper("props/check_solver"));
  ASSIGN_OR_RETURN(const Finished run,
                   RunToEnd({.argv = {helper, std::string(subject.name), solver.name},
                             .environment = {Cat("RC_PARAMS=noshrink=1 seed=", seed,
                                                 " max_success=", kPropertyBatches)}},
                            kPatience));
  LayerScore score = {"props", run.exit_code == 1};
  if (run.exit_code > 1 || !absl::SimpleAtoi(run.output, &score.cases) || score.cases == 0)
    return HelperFailed("props", run);
  return score;
}

absl::StatusOr<LayerScore> ScoreFuzzer(const Subject& subject, const Solver& solver, uint64_t seed,
                                       const fs::path& work) {
  const RemovedLater folder(FreshPath(work));
  const fs::path counters = folder.path() / "counters";
  RETURN_IF_ERROR(CreateCounters(counters));
  // libFuzzer takes a seed of 0 from the clock.
  ASSIGN_OR_RETURN(Launch launch,
                   FuzzerLaunch({std::string(subject.name), &subject, solver.name}, counters,
                                {Cat("-seed=", 1 + seed % (1 << 30)), Cat("-runs=", kFuzzerRuns),
                                 Cat("-artifact_prefix=", folder.path(), "/")}));
  launch.environment.emplace_back(kNoSymbols);
  ASSIGN_OR_RETURN(const Finished run, RunToEnd(launch, kPatience));
  const std::optional<Symptom> symptom = ReadSymptom(run.errors);
  LayerScore score = {"fuzz", symptom && symptom->kind == "mismatch",
                      ReadCounters(counters).comparisons};
  if ((run.exit_code != 0 && !score.caught) || score.cases == 0) return HelperFailed("fuzz", run);
  return score;
}

}  // namespace crosscheck
