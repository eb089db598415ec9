#include "fuzz/triage.h"

#include "absl/time/clock.h"
#include "base/display.h"
#include "base/sha256.h"
#include "base/temp_folder.h"
#include "chess/board/notation.h"
#include "chess/harness/finding.h"
#include "chess/harness/shrink.h"
#include "fuzz/package_target.h"

namespace crosscheck {
namespace {

constexpr absl::Duration kMinimiseBudget = absl::Seconds(10);

}  // namespace

Replayer::Replayer(Target target, const fs::path& work)
    : target_(std::move(target)), folder_(FreshPath(work)) {}

absl::StatusOr<std::optional<Symptom>> Replayer::RunFiles(const std::vector<std::string>& files,
                                                          bool symbols) {
  if (!Exists(folder_)) RETURN_IF_ERROR(CreateCounters(folder_ / "counters"));
  ASSIGN_OR_RETURN(Launch launch, FuzzerLaunch(target_, folder_ / "counters", files));
  // Our own limit on length must not cut a user's file.
  Extend(launch.argv, {"-max_len=0", Cat("-artifact_prefix=", folder_, "/")});
  if (!symbols) launch.environment.emplace_back(kNoSymbols);
  ASSIGN_OR_RETURN(const Finished run, RunToEnd(launch, absl::Minutes(10)));
  if (run.exit_code == 0) return std::nullopt;
  if (std::optional<Symptom> symptom = ReadSymptom(run.errors)) return symptom;
  return CannotWork("the target ", target_.name, " dies with exit code ", run.exit_code, ": ",
                    Printable(Tail(run.errors, 3, 300)));
}

absl::StatusOr<std::optional<Symptom>> Replayer::Run(std::string_view input, bool symbols) {
  const RemovedLater file(Cat(folder_, ".input"));
  RETURN_IF_ERROR(WriteFile(file.path(), input));
  return RunFiles({file.path()}, symbols);
}

std::string Replayer::Minimise(std::string input, const Symptom& symptom) {
  const absl::Time deadline = absl::Now() + kMinimiseBudget;
  if (target_.package) return target_.package->Minimise(input, symptom.key, deadline);
  const auto fails = [&](const std::string& candidate) {
    const std::optional<Symptom> again =
        Run(candidate, symptom.kind == "crash").value_or(std::nullopt);
    return again && again->kind == symptom.kind && again->key == symptom.key;
  };
  if (target_.subject == nullptr) {
    DropRuns(input, fails, deadline);
    return input;
  }
  // Spelled out, the cases mean the same after any change to the generator.
  const Batch batch = DecodeCases(*target_.subject, input);
  if (!fails(EncodeCases(batch))) return input;
  const auto cases_fail = [&](const Batch& cases) { return fails(EncodeCases(cases)); };
  return EncodeCases(Shrink(*target_.subject, Domain::kLegal, batch, cases_fail, deadline).batch);
}

std::string SignatureOf(const Target& target, const Symptom& symptom) {
  return Cat(target.name, "-", symptom.kind, "-", Sha256(symptom.key).substr(0, 8));
}

FuzzFinding DescribeFinding(const Target& target, const Symptom& symptom, std::string_view input) {
  FuzzFinding finding = {SignatureOf(target, symptom),
                         target.name,
                         symptom.kind,
                         symptom.key,
                         target.solver,
                         symptom.summary};
  if (target.subject == nullptr) {
    finding.counterexample = target.package ? target.package->Describe(std::string(input))
                                            : Counterexample{PrintableLines(input)};
    return finding;
  }
  // No solver runs in this process: it is the suspect.
  const Batch batch = DecodeCases(*target.subject, input);
  const auto blamed = std::ranges::find_if(
      batch, [&](const Position& position) { return NamesOf(position) == symptom.position; });
  // One answer is the whole output only when there is one case.
  finding.counterexample =
      MakeCounterexample(*target.subject, batch, batch.size() == 1 ? symptom.answer : "",
                         blamed == batch.end() ? 0 : blamed - batch.begin());
  return finding;
}

}  // namespace crosscheck
