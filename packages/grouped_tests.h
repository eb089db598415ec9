// A problem's own tests, run and scored by their groups.
#pragma once

#include "packages/problem_jury.h"
#include "task/task.h"

namespace crosscheck {

// Each time-out costs the whole limit, so looking past them has to end somewhere.
struct Timeouts {
  size_t most = SIZE_MAX;  // After so many, only the tests that a contest system would run follow.
  bool end_the_run = false;
};

class GroupedTests : public TestSet {
 public:
  // A failure is shrunk with the help of `jury`.
  GroupedTests(const Problem& problem, const Checkers& checkers, ProblemJury& jury)
      : problem_(problem), checkers_(checkers), jury_(&jury) {}
  // For a jury's submission, as many tests run as it takes to hold it to its requirements.
  GroupedTests(const Problem& problem, const Checkers& checkers, const JurySubmission* example,
               Timeouts timeouts)
      : problem_(problem), checkers_(checkers), example_(example), timeouts_(timeouts) {}

  size_t size() const override { return problem_.data.tests.size(); }
  Test At(size_t number) const override;
  std::unique_ptr<Checker> NewChecker() const override;
  size_t After(size_t number, std::span<const TestResult> results) const override;
  absl::StatusOr<Assessment> Assess(const RunLog& log, const Program& program,
                                    absl::Duration shrink_time, Graded& graded) const override;

 private:
  const Problem& problem_;
  const Checkers& checkers_;
  ProblemJury* jury_ = nullptr;
  const JurySubmission* example_ = nullptr;
  Timeouts timeouts_;
};

// Some of a package's tests, run only to time a program. A time-out ends the run.
class TimedTests : public TestSet {
 public:
  TimedTests(const Problem& problem, const Checkers& checkers, std::vector<size_t> numbers)
      : problem_(problem), checkers_(checkers), numbers_(std::move(numbers)) {}

  size_t size() const override { return numbers_.size(); }
  Test At(size_t number) const override;
  std::unique_ptr<Checker> NewChecker() const override;
  size_t After(size_t number, std::span<const TestResult> results) const override {
    return results[number].verdict == Verdict::kTLE ? size() : number + 1;
  }
  absl::StatusOr<Assessment> Assess(const RunLog& log, const Program& program,
                                    absl::Duration shrink_time, Graded& graded) const override;

 private:
  const Problem& problem_;
  const Checkers& checkers_;
  std::vector<size_t> numbers_;
};

}  // namespace crosscheck
