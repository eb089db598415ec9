#include "grading/test_loop.h"

#include <mutex>
#include <thread>

#include "absl/time/clock.h"

namespace crosscheck {
namespace {

constexpr size_t kMostTestsAtOnce = 256;

// Threads run ahead, but results count strictly in the tests' order. One that a single job would
// not have reached is dropped.
class TestLoop {
 public:
  TestLoop(const Program& program, const TestSet& tests, const std::function<void()>& after_each,
           const StopRule& stop, bool may_reuse)
      : program_(program),
        tests_(tests),
        after_each_(after_each),
        stop_(stop),
        may_reuse_(may_reuse),
        end_(tests.size()) {
    log_.results.resize(tests.size());
  }

  absl::StatusOr<RunLog> Run(SpareJobs& spare) {
    {
      std::vector<std::jthread> helpers;
      Work([&] {
        while (next_ + helpers.size() + 1 < end_ && Borrow(spare)) {
          helpers.emplace_back([&] {
            Work([] {});
            ++spare;
          });
        }
      });
    }
    RETURN_IF_ERROR(status_);
    // After Ctrl-C, what was finished behind an unfinished test is still worth having.
    while (!waiting_.empty() && waiting_.begin()->second.ok()) {
      due_ = waiting_.begin()->first;
      CountWhatIsDue();
    }
    std::vector<FailedTest>& failures = log_.failures;
    std::ranges::sort(failures, {}, [](const FailedTest& failure) {
      return std::pair(failure.minor(), failure.test.number);
    });
    return std::move(log_);
  }

 private:
  static bool Borrow(SpareJobs& spare) {
    int available = spare;
    return available > 0 && spare.compare_exchange_strong(available, available - 1);
  }

  void Work(const std::function<void()>& before_each) {
    const std::unique_ptr<ProgramRunner> runner = program_.NewRunner();
    const std::unique_ptr<Checker> checker = tests_.NewChecker();
    // A thread takes several tests at once only while a warm process gets through them quickly.
    for (size_t at_once = 1; next_ == 0 || absl::Now() < stop_.deadline;) {
      before_each();
      std::vector<Test> tests;
      const size_t first = next_.fetch_add(at_once);
      for (size_t number = first; number < std::min<size_t>(first + at_once, end_); ++number)
        tests.push_back(tests_.At(number));
      if (tests.empty()) return;
      at_once =
          std::clamp<size_t>(2 * RunSome(*runner, *checker, first, tests), 1, kMostTestsAtOnce);
    }
  }

  // Returns the most that ran warm at once.
  size_t RunSome(ProgramRunner& runner, Checker& checker, size_t first,
                 std::span<const Test> tests) {
    size_t most = 0;
    for (size_t done = 0; done < tests.size() && (done == 0 || absl::Now() < stop_.deadline);) {
      const absl::StatusOr<std::vector<WarmRun>> warm =
          runner.RunWarm(tests.subspan(done), may_reuse_);
      if (!warm.ok()) {
        Record(first + done, warm.status());
        break;
      }
      most = std::max(most, warm->size());
      for (size_t i = 0; i < std::max<size_t>(1, warm->size()); ++i, ++done) {
        if (first + done >= end_ || interrupted_) return most;
        Record(first + done,
               RunTest(runner, checker, tests[done], warm->empty() ? nullptr : &(*warm)[i]));
        after_each_();
      }
    }
    return most;
  }

  void Record(size_t number, absl::StatusOr<TestRun> run) {
    const std::lock_guard lock(mutex_);
    if (absl::IsCancelled(run.status())) {
      interrupted_ = log_.interrupted = true;
      next_ = tests_.size();
      return;
    }
    if (number < due_) return;
    // Only a failure is shown, and outputs that wait behind a slow test could fill the memory.
    if (run.ok() && (run->verdict == Verdict::kAC || IsKnown(run->verdict, false)))
      std::string().swap(run->execution.output);
    waiting_.emplace(number, std::move(run));
    CountWhatIsDue();
  }

  bool IsKnown(Verdict verdict, bool minor) const {
    return std::ranges::any_of(log_.failures, [&](const FailedTest& failure) {
      return failure.run.verdict == verdict && (minor || !failure.minor());
    });
  }

  void CountWhatIsDue() {
    while (due_ < end_ && waiting_.contains(due_)) {
      absl::StatusOr<TestRun> run = std::move(waiting_.extract(due_).mapped());
      if (!run.ok()) {
        status_ = run.status();
        end_ = 0;
        break;
      }
      Count(*std::move(run));
      due_ = tests_.After(due_, log_.results);
    }
    waiting_.erase(waiting_.begin(), due_ < end_ ? waiting_.lower_bound(due_) : waiting_.end());
    for (size_t next = next_; next < due_ && !next_.compare_exchange_weak(next, due_);) continue;
  }

  void Count(TestRun run) {
    log_.results[due_] = {true, run.verdict, run.execution.cpu_us, run.execution.memory_kib,
                          run.ruling};
    if (run.verdict == Verdict::kAC) return;
    end_ = due_ + 1 + std::min(end_ - due_ - 1, stop_.tests_after_failure);
    FailedTest failure = {tests_.At(due_), std::move(run)};
    if (!IsKnown(failure.run.verdict, failure.minor())) log_.failures.push_back(std::move(failure));
  }

  const Program& program_;
  const TestSet& tests_;
  const std::function<void()>& after_each_;
  StopRule stop_;
  bool may_reuse_;
  std::atomic<size_t> next_ = 0;  // To be started.
  std::atomic<size_t> end_;
  std::atomic<bool> interrupted_ = false;
  std::mutex mutex_;
  size_t due_ = 0;  // To be counted.
  std::map<size_t, absl::StatusOr<TestRun>> waiting_;
  absl::Status status_;
  RunLog log_;
};

}  // namespace

absl::StatusOr<RunLog> RunTests(const Program& program, const TestSet& tests, SpareJobs& spare,
                                const std::function<void()>& after_each, const StopRule& stop,
                                Reuse reuse) {
  if (tests.size() == 0) return CannotWork("there is no input to run");
  return TestLoop(program, tests, after_each, stop,
                  tests.is_made_up() || reuse == Reuse::kForAllTests)
      .Run(spare);
}

}  // namespace crosscheck
