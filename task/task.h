// All that grading knows of a problem. The chess problems and the problem model implement it.
#pragma once

#include <span>

#include "absl/time/time.h"
#include "task/program.h"
#include "toolchain/source.h"

namespace crosscheck {

struct TestResult {
  bool ran = false;
  Verdict verdict = Verdict::kAC;
  int64_t cpu_us = 0;
  int64_t memory_kib = 0;
  Ruling ruling;
};

struct FailedTest {
  Test test;
  TestRun run;

  bool minor() const { return test.minor || run.ruling.minor; }
};

// How one program did on one set of tests.
struct RunLog {
  std::vector<TestResult> results;   // One for each test.
  std::vector<FailedTest> failures;  // The first with each verdict, in order; minor ones last.
  bool interrupted = false;          // It then holds what had been seen by that time.
};

// The failure that is shown as the counterexample. Nothing for a pass.
using Assessment = std::optional<FailedTest>;

class TestSet {
 public:
  virtual ~TestSet() = default;
  virtual size_t size() const = 0;
  virtual Test At(size_t number) const = 0;
  virtual std::unique_ptr<Checker> NewChecker() const = 0;

  // The next test that is worth running, or size(). By default a failure ends the run.
  virtual size_t After(size_t number, std::span<const TestResult> results) const {
    return results[number].verdict == Verdict::kAC ? number + 1 : size();
  }

  // Fills in the verdict, the counts, the score, the grounds and the counterexample, which it may
  // shrink. The caller has reset the grounds, and adds the outcome of a crash or a broken limit.
  virtual absl::StatusOr<Assessment> Assess(const RunLog& log, const Program& program,
                                            absl::Duration shrink_time, Graded& graded) const = 0;

  // Whether no mark rests on these tests, so that one process may run many of them.
  virtual bool is_made_up() const { return false; }

  // The build of the program that is to run them.
  virtual BuildKind build() const { return BuildKind::kPlain; }

  // Many more tests, for a quick program that has passed these. Null when there are none.
  virtual std::shared_ptr<const TestSet> Screen() const { return nullptr; }
};

// What `judge` runs.
struct Plan {
  std::shared_ptr<const TestSet> tests;
  uint64_t jury_tests = 0;
  std::vector<TestFileRemark> remarks;
  std::vector<std::string> warnings;
  std::string jury_digest;  // Changes with any file or compiler of the programs that check outputs.
};

// What `stress` runs: ever new tests. Each round's assessment covers the rounds before it too.
class Hunt {
 public:
  virtual ~Hunt() = default;
  // Null when there is nothing new left to try. A hunt may run the program to choose its tests.
  virtual absl::StatusOr<std::shared_ptr<const TestSet>> NextRound(const Program& program,
                                                                   absl::Time deadline) = 0;

  // From now on, only inputs that something vouches for.
  virtual void KeepToVouchedInputs() {}

  // What the user must know of its reach.
  virtual std::vector<std::string> Warnings() const { return {}; }

  // After the last round. An error means that too little was tried for a verdict.
  virtual absl::Status Conclude(const Program& /*program*/, Graded& /*graded*/) {
    return absl::OkStatus();
  }
};

enum class HuntGoal {
  kWrongAnswer,  // Every input has an answer.
  kAnyFailure,   // Inputs without one run too.
  kSlowest,      // The same, but nearly all the time goes to the cost of inputs.
};

struct HuntOptions {
  Shard shard;
  fs::path source;            // Of the program under test, which must not be its own reference.
  bool follows_plan = false;  // The program has passed the plan, so none of it need run again.
  HuntGoal goal = HuntGoal::kWrongAnswer;
  // A missed fault would be worse than a false alarm, so it distrusts what only a few examples
  // show.
  bool is_bold = false;
};

// What a problem says of itself, without running anything.
struct TaskFacts {
  std::vector<std::string> other_names;  // Titles and aliases.
  std::optional<Submission> solution;  // A right program, in the language that is quickest to try.
  std::vector<Submission> right_solutions;  // All of the jury's, the reference included.
  std::optional<double> best_score;         // Nothing unless it is scored. It may be infinite.
  bool lower_is_better = false;
  // Whether entrants may not see the test of this name.
  std::function<bool(const std::string&)> is_secret = [](const std::string&) { return false; };
};

// BadInput blames the user's files. Any other error is the jury's programs' fault, or ours.
class Task {
 public:
  virtual ~Task() = default;
  virtual std::string name() const = 0;
  virtual TaskFacts Facts() const = 0;
  virtual absl::StatusOr<SubmissionRules> Limits() = 0;
  virtual absl::StatusOr<Plan> MakePlan() = 0;
  // Only the tests of a user's folder.
  virtual absl::StatusOr<Plan> MakePlanOf(const fs::path& folder) = 0;
  virtual absl::StatusOr<std::unique_ptr<Hunt>> NewHunt(const HuntOptions& options) = 0;
};

}  // namespace crosscheck
