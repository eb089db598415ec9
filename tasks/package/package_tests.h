#pragma once

#include "tasks/package/validators.h"
#include "tasks/task.h"

namespace crosscheck {

// Each time-out costs the whole limit, so looking past them has to end somewhere.
struct Timeouts {
  size_t most = SIZE_MAX;  // After so many, only the tests that a contest system would run follow.
  bool end_the_run = false;
};

class PackageTests : public TestSet {
 public:
  // With an example, as many tests run as it takes to hold it to its requirements.
  PackageTests(const Package& package, const OutputValidators& validators,
               const Example* example = nullptr, Timeouts timeouts = {})
      : package_(package), validators_(validators), example_(example), timeouts_(timeouts) {}

  size_t size() const override { return package_.data.tests.size(); }
  Test At(size_t number) const override;
  std::unique_ptr<Checker> NewChecker() const override;
  size_t After(size_t number, std::span<const TestResult> results) const override;
  absl::StatusOr<Assessment> Assess(const RunLog& log, const Program& program,
                                    absl::Duration shrink_time, Graded& graded) const override;

 private:
  const Package& package_;
  const OutputValidators& validators_;
  const Example* example_;
  Timeouts timeouts_;
};

}  // namespace crosscheck
