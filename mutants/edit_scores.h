// `mutants --from`: scores a problem's tests against the edits of a right program.
#pragma once

#include "judge/workshop.h"
#include "results/mutants.h"
#include "tasks/task.h"

namespace crosscheck {

struct EditOptions {
  fs::path tests;  // A folder that is scored in place of the problem's own tests.
  fs::path save;   // A folder for the tests that close the holes.
  absl::Duration hunt_time = absl::Seconds(2);  // For each edit that the tests pass.
  int jobs = 1;
  Shard shard;
};

// It is an error if `right` turns out to be wrong.
absl::StatusOr<MutantsResult> ScoreEdits(Task& task, Workshop& workshop, const Submission& right,
                                         const EditOptions& options);

}  // namespace crosscheck
