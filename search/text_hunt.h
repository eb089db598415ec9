// The hunt for any problem of which we know only the text: inputs are made up from its examples.
#pragma once

#include "jury/jury.h"
#include "task/task.h"

namespace crosscheck {

// Gives the problem's own tests, then any rounds from a generator, and then null.
using GivenRounds = std::function<absl::StatusOr<std::shared_ptr<const TestSet>>()>;

struct TextHuntOptions {
  uint64_t seed = 1;
  Shard shard;
  int jobs = 1;
  bool makes_up_inputs = true;
  HuntGoal goal = HuntGoal::kWrongAnswer;
  fs::path work;         // For the files of large inputs.
  bool is_bold = false;  // As in HuntOptions.
};

std::unique_ptr<Hunt> NewTextHunt(Jury& jury, GivenRounds given, const TextHuntOptions& options);

}  // namespace crosscheck
