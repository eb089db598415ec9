// A package's own submissions, and what their folders and submissions.yaml call for.
#pragma once

#include "packages/icpc/metadata.h"

namespace crosscheck {

absl::StatusOr<std::vector<JurySubmission>> ReadSubmissions(const PackageFolder& package,
                                                            const Metadata& meta,
                                                            const Languages& languages,
                                                            std::vector<TestFileRemark>& remarks);

}  // namespace crosscheck
