// From one submission to its result.
#pragma once

#include "judge/discover.h"
#include "judge/suite.h"
#include "judge/workshop.h"

namespace crosscheck {

struct GradeOptions {
  Domain domain = Domain::kLegal;
  bool ignore_case = false;
  RunLimits limits;
  absl::Duration shrink_time = absl::Seconds(10);
};

using Examination = std::function<absl::Status(const Candidate&, Graded&)>;

// Builds the submission and has `examine` fill in the result. A fault of ours or the machine's
// becomes the verdict ERROR. Gives nothing when interrupted.
std::optional<Graded> Grade(const Subject& subject, const Submission& submission, Builder& builder,
                            const GradeOptions& options, const Examination& examine);

// Adds a suite's times and memory to `graded`.
void AddUsage(const SuiteOutcome& outcome, Graded& graded);

// Fills in the verdict, counterexample and diagnosis, once `graded.cases` is set.
absl::Status Conclude(const Candidate& candidate, const Suite& suite, const SuiteOutcome& outcome,
                      const KnownMistake* mistake, const GradeOptions& options, Graded& graded);

}  // namespace crosscheck
