#include "search/dispute.h"

namespace crosscheck {
namespace {

// By solution. A checker that fails, as one does on an output better than the answer, rejects.
absl::StatusOr<std::vector<Ruling>> RulingsAgainst(const Jury& jury, size_t chosen,
                                                   const std::vector<Execution>& runs,
                                                   const std::string& input, Checker& checker) {
  const Test test = {"a fuzzed input", {input}, {runs[chosen].output}};
  std::vector<Ruling> rulings;
  for (const Execution& run : runs) {
    absl::StatusOr<Ruling> ruling = Ruling{run.Succeeded() || GaveUp(run)};
    checker.submission = &jury.solutions[rulings.size()]->sources;
    if (run.Succeeded() && run.output != test.answer.text) ruling = checker.Check(test, run.output);
    if (absl::IsCancelled(ruling.status())) return ruling.status();
    rulings.push_back(
        ruling.value_or(Ruling{.accepted = false, .message = MessageOf(ruling.status())}));
  }
  return rulings;
}

}  // namespace

absl::StatusOr<SolutionRuns> CompareSolutions(Jury& jury, Checker& checker,
                                              const std::string& input, Runs runs) {
  SolutionRuns opinions;
  ASSIGN_OR_RETURN(opinions.valid, input.empty() ? false : jury.IsValid(input, runs));
  if (!opinions.valid) return opinions;
  for (size_t solution = 0; solution < jury.solutions.size(); ++solution) {
    ASSIGN_OR_RETURN(opinions.runs.emplace_back(), jury.Solve(solution, input, runs));
  }
  const auto voters = std::ssize(opinions.runs) - std::ranges::count_if(opinions.runs, GaveUp);
  const auto answers = std::ranges::count_if(opinions.runs, &Execution::Succeeded);
  // Without a validator, an input that no solution can answer is most likely not valid.
  opinions.compared = voters > 1 && (answers > 0 || jury.validates());
  if (!opinions.compared) return opinions;

  auto best = Mapped(opinions.runs, [](const Execution& run) { return Ruling{GaveUp(run)}; });
  ptrdiff_t fewest_rejected = voters;
  for (size_t chosen = 0; chosen < opinions.runs.size() && fewest_rejected > 0; ++chosen) {
    if (!opinions.runs[chosen].Succeeded()) continue;
    ASSIGN_OR_RETURN(std::vector<Ruling> rulings,
                     RulingsAgainst(jury, chosen, opinions.runs, input, checker));
    const auto rejected = std::ranges::count(rulings, false, &Ruling::accepted);
    if (rejected >= fewest_rejected) continue;
    fewest_rejected = rejected;
    best = std::move(rulings);
    opinions.answer = opinions.runs[chosen].output;
    opinions.answered_by = jury.solutions[chosen]->name();
  }
  opinions.dissenters = fewest_rejected;
  if (fewest_rejected == 0) return opinions;

  const ptrdiff_t agreeing = voters - fewest_rejected;
  opinions.is_tie = agreeing > 0 && 2 * agreeing <= answers;
  const size_t odd = std::ranges::find(best, false, &Ruling::accepted) - best.begin();
  const Execution& run = opinions.runs[odd];
  const JuryProgram& program = *jury.solutions[odd];
  const Verdict verdict = run.Succeeded() ? Verdict::kWA : Verdict::kRE;
  // A stored finding outlives the package's place, so it has no path.
  std::string summary =
      ReplaceAll(MessageOf(program.Fault(run, "this input")), program.title(), program.name());
  if (verdict == Verdict::kWA) {
    summary = Cat(program.name(), " disagrees with ", opinions.answered_by,
                  agreeing > 1 ? Cat(" and ", agreeing - 1, " more") : "",
                  opinions.is_tie ? ", and either may be the wrong one" : "");
  }
  opinions.dispute = {
      // A fuzzer's report ends the key at the first colon.
      Cat(ReplaceAll(ReplaceAll(program.name(), " ", "_"), ":", "_"), "-", NameOf(verdict)),
      Cat(jury.voucher() ? "" : "SUSPECT: ", "The accepted solution ", summary,
          jury.voucher()
              ? "."
              : ". No validator vouches for the input, so check that the problem allows it."),
      {{"a fuzzed input", {input}, {opinions.answer.value_or("")}}, {verdict, run, best[odd]}},
      odd};
  return opinions;
}

absl::StatusOr<SolutionRuns> FindDispute(Jury& jury, Checker& checker, const std::string& input,
                                         const std::function<bool(std::string_view key)>& known) {
  ASSIGN_OR_RETURN(SolutionRuns warm, CompareSolutions(jury, checker, input, Runs::kWarm));
  if (!warm.dispute || known(warm.dispute->key)) return warm;
  ASSIGN_OR_RETURN(SolutionRuns fresh, CompareSolutions(jury, checker, input, Runs::kFresh));
  for (size_t i = 0; i < fresh.runs.size(); ++i) {
    if (warm.runs[i].output != fresh.runs[i].output || warm.runs[i].code != fresh.runs[i].code)
      jury.solutions[i]->DistrustWarm();
  }
  return fresh;
}

}  // namespace crosscheck
