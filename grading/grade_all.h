// Many submissions at once.
#pragma once

#include "grading/grade_submission.h"

namespace crosscheck {

struct Entry {
  Submission submission;
  std::shared_ptr<const TestSet> tests;
};

// Hears of each result as it comes, on any thread. A line that it returns goes to standard error.
using OnGraded = std::function<std::string(size_t place, const Graded&)>;

// In the same order. Ctrl-C leaves gaps.
std::vector<std::optional<Graded>> GradeAll(const std::vector<Entry>& entries, Builder& builder,
                                            const SubmissionRules& rules,
                                            const GradingOptions& options, int jobs,
                                            const OnGraded& on_graded = {});

}  // namespace crosscheck
