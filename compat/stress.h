#pragma once

#include "judge/judge.h"

namespace crosscheck {

// Feeds one submission fresh cases until it fails or `time` ends. Each shard has its own cases.
absl::StatusOr<JudgeResult> Stress(const Subject& subject, const Corpus& corpus,
                                   const std::string& path, const JudgeOptions& options,
                                   absl::Duration time);

}  // namespace crosscheck
