#pragma once

#include "base/shard.h"
#include "chess/harness/corpus.h"
#include "fuzz/campaign_folder.h"
#include "fuzz/target.h"

namespace crosscheck {

struct CampaignOptions {
  absl::Duration time = absl::Minutes(10);  // For the whole run, shared between the targets.
  uint64_t seed = 1;
  int jobs = 1;
  Shard shard;
  std::vector<std::string> corpus_folders;
};

// Runs or resumes a campaign. A target that cannot run gets an error in its result.
absl::StatusOr<FuzzResult> RunCampaign(const CampaignFolder& folder,
                                       const std::vector<Target>& targets,
                                       const CampaignOptions& options);

}  // namespace crosscheck
