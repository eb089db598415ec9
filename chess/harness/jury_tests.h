// A jury's own NAME.in and NAME.ans files.
#pragma once

#include "base/files.h"
#include "chess/harness/subject.h"
#include "results/verify.h"

namespace crosscheck {

struct TestInput {
  std::string name;
  Batch batch;
};

struct JuryTests {
  std::vector<TestInput> inputs;  // The valid ones. Their answers always come from the reference.
  std::vector<TestFileRemark> remarks;
};

// Fails when nothing in the folder looks like a test.
absl::StatusOr<JuryTests> LoadJuryTests(const Subject& subject, Domain domain,
                                        const fs::path& folder);

}  // namespace crosscheck
