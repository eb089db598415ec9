#include "fuzz/findings.h"

#include "base/interrupt.h"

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
      FuzzFinding finding = DescribeFinding(
          target, {symptom.kind, symptom.key, last.value_or(symptom).summary}, input);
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

absl::Status RecheckFindings(const Target& target, const TargetFolder& folder,
                             const fs::path& work) {
  ASSIGN_OR_RETURN(TargetResult stored, folder.Read());
  stored.findings.insert(stored.findings.end(), stored.fixed.begin(), stored.fixed.end());
  for (FuzzFinding& finding : stored.findings) {
    // A replay that passes says nothing about a finding that never reproduced, or about a back
    // end that this CPU lacks.
    const bool by_backend = target.subject != nullptr && finding.kind == "mismatch";
    if (!finding.reproducible || (by_backend && !FindSolvers(*target.subject, finding.key).ok()))
      continue;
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
