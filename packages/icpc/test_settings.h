// testdata.yaml and test_group.yaml.
#pragma once

#include "packages/icpc/metadata.h"

namespace crosscheck {

struct TestSettings {
  TestArguments arguments;
  GroupScoring grading;
};

// Changes only what the file gives. A key that is not known is refused.
absl::Status ReadTestSettings(const PackageFolder& package, const Metadata& meta,
                              const fs::path& file, TestSettings& settings);

}  // namespace crosscheck
