// Runs a jury's own submissions: to hold them to their requirements, or to find a time limit.
#pragma once

#include "packages/earlier_results.h"
#include "packages/grouped_tests.h"

namespace crosscheck {

struct MeasuredLimit {
  int64_t time_ms = 0;
  std::string note;                                 // For the user: how it was found.
  std::map<const JurySubmission*, Graded> results;  // Of those that ran on every test.
};

struct JurySubmissionRunner {
  // Nothing for those that Ctrl-C left out.
  std::vector<std::optional<Graded>> Grade(const std::vector<const JurySubmission*>& examples,
                                           int64_t time_ms, Timeouts timeouts) const;

  // For a problem that states none. `file`, unless it is empty, keeps the limit for later runs.
  absl::StatusOr<MeasuredLimit> FindTimeLimit(const fs::path& file) const;

  const Problem& problem;
  const Checkers& checkers;
  Builder& builder;
  int jobs;
  EarlierResults* earlier = nullptr;
};

}  // namespace crosscheck
