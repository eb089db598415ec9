// Holds a run of a package's own submission against what is called for.
#pragma once

#include "packages/problem.h"
#include "task/task.h"

namespace crosscheck {

// The verdicts that the submission as a whole may get.
std::vector<Verdict> ExpectedVerdicts(const JurySubmission& example);

// Whether it can run here, and is to get every point.
bool IsMeantToBeRight(const JurySubmission& example);

// One that is meant to be right, in the language that is quickest to try. Null if there is none
// besides those with the paths in `but`.
const JurySubmission* SolutionToEdit(const Problem& problem, const std::set<std::string>& but = {});

// The tests on which it may not time out. Its slowest run on them bounds the time limit from below.
std::vector<size_t> TestsThatSetTimeLimit(const Problem& problem, const JurySubmission& example);

bool MayFailToCompile(const JurySubmission& example);

// Whether tests that a contest system would leave out could change the outcome, after `verdict`.
bool NeedsEveryTest(const JurySubmission& example, Verdict verdict);

struct RequirementCheck {
  std::optional<MissedRequirement> mismatch;
  std::optional<Verdict> to_show;  // The failure that shows the mismatch, or that was called for.
};
RequirementCheck CheckRequirements(const Problem& problem, const JurySubmission& example,
                                   std::span<const TestResult> results);

// Whether the pattern fits the path or a folder above it. It may hold * and {a,b}.
bool Matches(const std::string& pattern, const fs::path& path);

// The score that no submission can beat. It may be infinite.
double BestScore(const Problem& problem);

// Sums of shares are not exact.
bool SameScore(double a, double b);

}  // namespace crosscheck
