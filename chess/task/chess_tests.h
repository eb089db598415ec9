#pragma once

#include "chess/task/suite.h"

namespace crosscheck {

class ChessTests : public TestSet {
 public:
  // `domain_size` is 0 where there are too many positions to try.
  ChessTests(const ChessRules& rules, Suite suite, uint64_t domain_size = 0)
      : rules_(rules), suite_(std::move(suite)), domain_size_(domain_size) {}

  size_t size() const override { return suite_.inputs.size(); }
  Test At(size_t number) const override { return AsTest(suite_.inputs[number], number); }
  std::unique_ptr<Checker> NewChecker() const override { return NewChessChecker(rules_); }

  // A wrong answer does not end the run, so that the wrong positions can be counted.
  size_t After(size_t number, std::span<const TestResult> results) const override {
    return results[number].verdict == Verdict::kWA ? number + 1 : TestSet::After(number, results);
  }

  absl::StatusOr<Assessment> Assess(const RunLog& log, const Program& program,
                                    absl::Duration shrink_time, Graded& graded) const override;

  const Suite& suite() const { return suite_; }

 protected:
  // The distinct positions that the result rests on.
  virtual uint64_t CountCases(const SuiteOutcome& outcome) const { return outcome.cases; }
  virtual const KnownMistake* FindMistake(const Program& program,
                                          const SuiteOutcome& outcome) const;

  ChessRules rules_;
  Suite suite_;
  uint64_t domain_size_;
};

}  // namespace crosscheck
