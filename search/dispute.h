// Holds all of a jury's solutions against one another on one input.
#pragma once

#include "jury/jury.h"
#include "task/task.h"

namespace crosscheck {

struct Dispute {
  std::string key;  // The same for every input on which one solution goes wrong in one way.
  std::string summary;
  FailedTest failure;   // Of the odd one out.
  size_t solution = 0;  // Its place.
};

struct SolutionRuns {
  bool valid = false;
  bool compared = false;
  std::vector<Execution> runs;        // By solution.
  std::optional<std::string> answer;  // What most solutions agree on.
  std::string answered_by;
  size_t dissenters = 0;  // The solutions that crash, or that `answer` shows wrong.
  bool is_tie = false;    // As many solutions give another answer.
  std::optional<Dispute> dispute;
};

absl::StatusOr<SolutionRuns> CompareSolutions(Jury& jury, Checker& checker,
                                              const std::string& input, Runs runs);

// With warm runs, but a dispute that is not `known` stands only if fresh runs bear it out.
absl::StatusOr<SolutionRuns> FindDispute(Jury& jury, Checker& checker, const std::string& input,
                                         const std::function<bool(std::string_view key)>& known);

}  // namespace crosscheck
