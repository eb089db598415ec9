// Has each problem's attempts judged, and fills in the mark sheet.
#pragma once

#include "contest/attribution.h"
#include "contest/marks.h"

namespace crosscheck {

struct ProblemToMark {
  std::string label;
  std::string name;
  Scale scale;
  std::function<absl::StatusOr<JudgeResult>(std::vector<Submission>)> grade;
  std::function<bool(const std::string& test)> is_secret;
};

struct MarkingOptions {
  bool last_attempt_only = false;
  Shard shard;  // Each has whole entrants. The first also has all that needs no judging.
};

absl::StatusOr<ContestResult> MarkContest(const std::vector<ProblemToMark>& problems,
                                          Attribution attribution,
                                          const std::optional<Roster>& roster,
                                          const MarkingOptions& options);

}  // namespace crosscheck
