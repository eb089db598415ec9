// Runs one program on many inputs.
#pragma once

#include "judge/examiner.h"
#include "judge/test_loop.h"
#include "tasks/chess/suite.h"

namespace crosscheck {

struct Patience {
  absl::Time deadline = absl::InfiniteFuture();  // No input but the first starts after it.
  size_t inputs_after_wrong = SIZE_MAX;
};

// Gives the same outcome for any number of jobs.
absl::StatusOr<SuiteOutcome> RunSuite(const Candidate& candidate, const Suite& suite,
                                      SpareJobs& spare, const std::function<void()>& after_each,
                                      const Patience& patience = {});

}  // namespace crosscheck
