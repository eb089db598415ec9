// Many submissions at once.
#pragma once

#include "judge/grading.h"

namespace crosscheck {

struct Entrant {
  Submission submission;
  std::shared_ptr<const TestSet> tests;
};

// In the same order. Ctrl-C leaves gaps.
std::vector<std::optional<Graded>> GradeAll(const std::vector<Entrant>& entrants, Builder& builder,
                                            const SubmissionRules& rules,
                                            const GradingOptions& options, int jobs);

}  // namespace crosscheck
