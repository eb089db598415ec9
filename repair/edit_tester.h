// Runs a changed program on a problem's tests and on a hunt's.
#pragma once

#include "grading/grade_program.h"
#include "repair/edit_filter.h"

namespace crosscheck {

struct TestsRun {
  std::optional<TestOfSet> failed;  // The first.
  Verdict verdict = Verdict::kAC;
  bool finished = false;  // Every test ran and passed.
  int64_t slowest_ms = 0;
  RunLog log;
};

struct Hunted {
  Graded graded;  // ERROR when the hunt came to no verdict.
  std::optional<TestOfSet> counterexample;
  std::string output;  // The program's, on that.
};

// Any thread may use it.
class EditTester {
 public:
  EditTester(Task& task, int spare_jobs, edits::Purpose purpose = edits::Purpose::kBreak)
      : task_(task), spare_(spare_jobs), purpose_(purpose) {}

  // What `judge` runs. It is made at the first call.
  absl::StatusOr<std::shared_ptr<const TestSet>> Tests();

  // Until one fails or the time is up.
  absl::StatusOr<TestsRun> Run(const Program& program, const std::shared_ptr<const TestSet>& tests,
                               Reuse reuse, absl::Time deadline = absl::InfiniteFuture());

  // Whether the problem has what a hunt needs. If not, the error says what it lacks.
  absl::Status CanHunt();

  // On the tests, and any that screen a quick program.
  absl::StatusOr<Hunted> Grade(const Program& program, const std::shared_ptr<const TestSet>& tests,
                               absl::Duration shrink_time);
  absl::StatusOr<Hunted> HuntFor(const Program& program, absl::Duration time,
                                 absl::Duration shrink_time);

  // The first small inputs of a hunt, at most `count`. The program is not run on them.
  absl::StatusOr<std::vector<TestOfSet>> MadeUpTests(const Program& program, size_t count,
                                                     absl::Duration time);

 private:
  absl::StatusOr<std::unique_ptr<Hunt>> NewHunt();

  Task& task_;
  SpareJobs spare_;
  edits::Purpose purpose_;
  std::mutex mutex_;
  std::shared_ptr<const TestSet> tests_;
};

// A few small tests from all over the set.
std::vector<TestOfSet> SmallTests(const std::shared_ptr<const TestSet>& tests, size_t most);

}  // namespace crosscheck
