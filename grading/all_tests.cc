#include "grading/all_tests.h"

namespace crosscheck {
namespace {

// An endless loop would otherwise cost the whole time limit on each of hundreds of tests.
constexpr size_t kHopelessTimeouts = 20;

class EveryTest : public TestSet {
 public:
  EveryTest(std::shared_ptr<const TestSet> tests, bool alike)
      : tests_(std::move(tests)), alike_(alike) {
    for (size_t i = 0; i < tests_->size(); ++i) {
      if (!tests_->At(i).minor) counted_.push_back(i);
    }
  }

  size_t size() const override { return tests_->size(); }
  Test At(size_t number) const override { return tests_->At(number); }
  std::unique_ptr<Checker> NewChecker() const override { return tests_->NewChecker(); }
  std::shared_ptr<const TestSet> Screen() const override { return tests_->Screen(); }

  size_t After(size_t number, std::span<const TestResult> results) const override {
    const auto timed_out = [](const TestResult& one) { return one.verdict == Verdict::kTLE; };
    const bool hopeless = alike_ && number + 1 == kHopelessTimeouts &&
                          std::ranges::all_of(results.first(kHopelessTimeouts), timed_out);
    return hopeless ? size() : number + 1;
  }

  absl::StatusOr<Assessment> Assess(const RunLog& log, const Program& program,
                                    absl::Duration shrink_time, Graded& graded) const override {
    ASSIGN_OR_RETURN(Assessment assessment,
                     tests_->Assess(AsUsuallyRun(log), program, shrink_time, graded));
    graded.tests = counted_.size();
    graded.tests_passed = std::ranges::count_if(counted_, [&](size_t number) {
      return log.results[number].ran && log.results[number].verdict == Verdict::kAC;
    });
    if (!log.results.back().ran) graded.grounds.opening_timeouts = kHopelessTimeouts;
    return assessment;
  }

 private:
  RunLog AsUsuallyRun(const RunLog& log) const {
    RunLog usual = {std::vector<TestResult>(size())};
    for (size_t i = 0; i < size() && log.results[i].ran; i = tests_->After(i, usual.results))
      usual.results[i] = log.results[i];
    // A log has only the first failure of each verdict, which may be on a test that was left out.
    for (const FailedTest& failure : log.failures) {
      const Verdict verdict = failure.run.verdict;
      const auto is_alike = [&](const FailedTest& other) {
        return other.run.verdict == verdict && usual.results[other.test.number].ran;
      };
      if (is_alike(failure) ||
          (std::ranges::none_of(log.failures, is_alike) &&
           std::ranges::count(usual.results, verdict, &TestResult::verdict) > 0))
        usual.failures.push_back(failure);
    }
    return usual;
  }

  std::shared_ptr<const TestSet> tests_;
  bool alike_;
  std::vector<size_t> counted_;
};

}  // namespace

std::shared_ptr<const TestSet> RunningEveryTest(std::shared_ptr<const TestSet> tests, bool alike) {
  return std::make_shared<EveryTest>(std::move(tests), alike);
}

}  // namespace crosscheck
