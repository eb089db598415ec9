#pragma once

#include "base/status.h"
#include "results/results.h"

namespace crosscheck {

struct ShardFile {
  std::string file;
  Results results;
};

// Fails unless the files are each shard of one run, exactly once.
absl::StatusOr<Results> MergeShards(std::vector<ShardFile> shards);

}  // namespace crosscheck
