// `mutants --from`: scores a problem's tests against the edits of a right program.
#pragma once

#include "results/mutants.h"
#include "task/task.h"
#include "toolchain/toolchain.h"

namespace crosscheck {

struct EditOptions {
  fs::path tests;  // A folder that is scored in place of the problem's own tests.
  fs::path save;   // A folder for the tests that close the holes.
  absl::Duration hunt_time = absl::Seconds(2);  // For each edit that the tests pass.
  int jobs = 1;
  Shard shard;
  bool holes_first = false;  // For a run that may be cut short: the likeliest holes come first.
};

// The scores, or the result of `right` if it turns out to be wrong.
using EditScores = std::variant<MutantsResult, Graded>;
absl::StatusOr<EditScores> ScoreEdits(Task& task, Toolchain& toolchain, const Submission& right,
                                      const EditOptions& options);

}  // namespace crosscheck
