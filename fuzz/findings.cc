#include "fuzz/findings.h"

#include "base/interrupt.h"
#include "chess/harness/catalogue.h"

namespace crosscheck {

absl::StatusOr<std::optional<FuzzFinding>> RecordIncoming(const Target& target,
                                                          const TargetFolder& folder,
                                                          const fs::path& file,
                                                          std::string_view log,
                                                          const fs::path& work) {
  ASSIGN_OR_RETURN(const std::string original, ReadFile(file, 16));
  // Left in the corpus, it would stop the target at every start.
  folder.RemoveFromCorpus(original);

  const std::optional<Symptom> logged = ReadSymptom(log);
  std::optional<FuzzFinding> fresh;
  if (!logged || !folder.HasOpenFinding(SignatureOf(target, *logged))) {
    Replayer replayer(target, work);
    ASSIGN_OR_RETURN(const std::optional<Symptom> replayed, replayer.Run(original));
    const Symptom symptom = replayed.value_or(
        logged.value_or(Symptom{"crash", "unknown", "An earlier run was stopped by this input."}));
    if (!folder.HasOpenFinding(SignatureOf(target, symptom))) {
      const std::string input = replayed ? replayer.Minimise(original, symptom) : original;
      ASSIGN_OR_RETURN(const std::optional<Symptom> last,
                       input == original ? replayed : replayer.Run(input));
      if (Interrupted()) return InterruptedError();
      Symptom shown = last.value_or(symptom);
      shown.kind = symptom.kind;
      shown.key = symptom.key;
      FuzzFinding finding = DescribeFinding(target, shown, input);
      finding.reproducible = replayed.has_value();
      const bool seen_before =
          !finding.reproducible && IsFinding(folder.findings() / finding.signature);
      RETURN_IF_ERROR(folder.SaveFinding(finding, input, original));
      if (!seen_before) fresh = finding;
    }
  }
  RemoveTree(file);
  return fresh;
}

std::optional<std::string> MissingSolver(const FuzzFinding& finding,
                                         const std::vector<Backend>& supported) {
  for (const Backend backend : kAllBackends) {
    const bool named = finding.solver == NameOf(backend) ||
                       finding.key.ends_with(NameOf(backend)) ||
                       Contains(finding.key, NamespaceOf(backend));
    if (named && !IsOneOf(backend, supported)) return std::string(NameOf(backend));
  }
  // Another release may have had a solver that this one lacks.
  const absl::StatusOr<const Subject*> subject = FindSubject(finding.target);
  if (subject.ok() && finding.kind == "mismatch" && !FindSolvers(**subject, finding.key).ok())
    return finding.key;
  return std::nullopt;
}

absl::Status RecheckFindings(const Target& target, const TargetFolder& folder,
                             const fs::path& work) {
  ASSIGN_OR_RETURN(TargetResult stored, folder.Read());
  Extend(stored.findings, stored.fixed);
  for (FuzzFinding& finding : stored.findings) {
    // A replay that passes says nothing about a finding that never reproduced.
    if (!finding.reproducible || MissingSolver(finding)) continue;
    Target aimed = target;
    aimed.solver = finding.solver;
    ASSIGN_OR_RETURN(const std::string input, LoadInput(finding));
    ASSIGN_OR_RETURN(const std::optional<Symptom> symptom, Replayer(aimed, work).Run(input, false));
    if (std::exchange(finding.fixed, !symptom) != !symptom)
      RETURN_IF_ERROR(folder.UpdateFinding(finding));
  }
  return absl::OkStatus();
}

}  // namespace crosscheck
