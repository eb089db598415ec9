// Tests that are simply listed, with no groups. If the checker gives shares of a test's points,
// the score is their mean, out of 100.
#pragma once

#include <set>

#include "jury/generator.h"
#include "jury/given_tests.h"
#include "task/task.h"

namespace crosscheck {

class ListedTests : public TestSet {
 public:
  // The jury checks outputs and helps to shrink. Generated files go in `folder`, which lasts as
  // long as the tests.
  ListedTests(Jury& jury, const fs::path& folder, bool in_a_hunt)
      : jury_(jury), folder_(folder), in_a_hunt_(in_a_hunt) {}

  size_t size() const override { return tests_.size(); }
  Test At(size_t number) const override { return tests_[number]; }
  std::unique_ptr<Checker> NewChecker() const override { return jury_.new_checker(); }
  bool is_made_up() const override { return in_a_hunt_; }
  // A part of a test's points does not end the run.
  size_t After(size_t number, std::span<const TestResult> results) const override {
    return results[number].ruling.score ? number + 1 : TestSet::After(number, results);
  }

  absl::StatusOr<Assessment> Assess(const RunLog& log, const Program& program,
                                    absl::Duration shrink_time, Graded& graded) const override;

  const std::vector<Test>& tests() const { return tests_; }

  void Add(Test test);

  // A sample of a statement may well be among the other tests too, so `once` leaves those out.
  void AddGiven(GivenTests given, bool once);

  // Returns warnings. One that got no answer is left out, unless `keeps_unanswered`.
  absl::StatusOr<std::vector<std::string>> AddMadeUp(size_t count, uint64_t seed,
                                                     bool keeps_unanswered);

  // The smallest come first, so that a failure is small. An input that is in `seen` is dropped.
  absl::Status AddGenerated(const Generator& generator, const std::vector<uint64_t>& seeds,
                            int jobs, std::set<std::string>& seen);

 private:
  Jury& jury_;
  RemovedLater folder_;
  bool in_a_hunt_;
  std::vector<TestFolder> given_;
  std::vector<Test> tests_;
};

}  // namespace crosscheck
