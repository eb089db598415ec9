#pragma once

#include "chess/harness/corpus.h"
#include "results/mutants.h"

namespace crosscheck {

struct MutantsOptions {
  uint64_t seed = 1;
  int jobs = 1;
  Shard shard;
  std::string tests;      // A folder of a jury's own tests, scored as one more layer.
  bool families = false;  // Every member of each family, in place of the known mistakes.
};

absl::StatusOr<MutantsResult> ScoreMutants(const std::vector<const Subject*>& subjects,
                                           const Corpus& corpus, const MutantsOptions& options);

}  // namespace crosscheck
