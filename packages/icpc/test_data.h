// Reads the tests and groups under data/.
#pragma once

#include "packages/icpc/test_settings.h"

namespace crosscheck {

// A test that lacks a file is left out, with a fatal remark.
absl::StatusOr<TestData> ReadTestData(const PackageFolder& package, const Metadata& meta,
                                      std::vector<TestFileRemark>& remarks);

}  // namespace crosscheck
