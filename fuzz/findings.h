// Keeps one target's findings up to date.
#pragma once

#include "fuzz/campaign_folder.h"
#include "fuzz/triage.h"

namespace crosscheck {

// Minimises an input from the incoming folder and puts it on record, unless its signature is there
// already. `log` is the fuzzer's, or empty after a restart. Returns the finding if it is new.
absl::StatusOr<std::optional<FuzzFinding>> RecordIncoming(const Target& target,
                                                          const TargetFolder& folder,
                                                          const fs::path& file,
                                                          std::string_view log,
                                                          const fs::path& work);

// The solver that the finding is in, if it cannot run here. A replay would then pass without trying
// it.
std::optional<std::string> MissingSolver(
    const FuzzFinding& finding, const std::vector<Backend>& supported = SupportedBackends());

// Replays each finding on this build, and marks it fixed or open again.
absl::Status RecheckFindings(const Target& target, const TargetFolder& folder,
                             const fs::path& work);

}  // namespace crosscheck
