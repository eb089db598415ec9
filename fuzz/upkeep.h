// Looking after campaigns between runs.
#pragma once

#include "fuzz/campaign_folder.h"
#include "fuzz/target.h"

namespace crosscheck {

// What is stored for those of `targets` that the campaign has run. Incoming inputs are made
// findings first, or a campaign with a crash in it would look clean.
absl::StatusOr<FuzzResult> Summarise(const CampaignFolder& campaign,
                                     const std::vector<Target>& targets);

// Drops the corpus files that add no coverage.
absl::Status MinimiseCorpus(const CampaignFolder& campaign, const std::vector<Target>& targets);

// Adds all that `source` has. Merging twice counts nothing twice.
absl::Status MergeCampaign(const fs::path& source, const CampaignFolder& into);

// Turns a finding into a regression test in a corpus folder, and returns the new file.
absl::StatusOr<fs::path> Promote(const fs::path& finding, const fs::path& corpus_folder);

}  // namespace crosscheck
