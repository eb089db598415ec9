#include "grading/grade_program.h"

#include <thread>

#include "base/testing.h"

namespace crosscheck {
namespace {

// Each letter of `script` says how one test goes: A is right, W wrong, T out of time, E a fault
// of the jury's, and F wrong on its first run only.
class FakeProgram : public Program {
 public:
  explicit FakeProgram(std::string script) : script_(std::move(script)) {}

  std::unique_ptr<ProgramRunner> NewRunner() const override {
    return std::make_unique<FakeRunner>(*this);
  }

 private:
  struct FakeRunner : ProgramRunner {
    explicit FakeRunner(const FakeProgram& program) : program(program) {}

    absl::StatusOr<ProgramRun> Run(const crosscheck::Test& test) override {
      // Early tests are the slow ones, so that other jobs finish later tests first.
      std::this_thread::sleep_for(std::chrono::microseconds(test.number % 5 == 0 ? 3000 : 0));
      ProgramRun run;
      char letter = program.script_[test.number];
      if (letter == 'F') letter = program.flaky_runs_++ == 0 ? 'W' : 'A';
      run.execution.output = letter;
      run.execution.cpu_us = static_cast<int64_t>(1000 * test.number);
      if (letter == 'T') run.verdict = Verdict::kTLE;
      return run;
    }

    const FakeProgram& program;
  };

  std::string script_;
  mutable std::atomic<int> flaky_runs_ = 0;
};

struct FakeChecker : Checker {
  absl::StatusOr<Ruling> Check(const crosscheck::Test& /*test*/,
                               const std::string& output) override {
    if (output == "E") return CannotWork("the checker crashes");
    return Ruling{output == "A"};
  }
};

// Groups of five tests. A failure ends its group.
struct FakeTests : TestSet {
  explicit FakeTests(size_t count) : count(count) {}
  size_t size() const override { return count; }
  crosscheck::Test At(size_t number) const override {
    return {.name = Cat(number), .number = number};
  }
  std::unique_ptr<Checker> NewChecker() const override { return std::make_unique<FakeChecker>(); }
  size_t After(size_t number, std::span<const TestResult> results) const override {
    return results[number].verdict == Verdict::kAC ? number + 1 : number / 5 * 5 + 5;
  }
  absl::StatusOr<Assessment> Assess(const RunLog& log, const Program& /*program*/,
                                    absl::Duration /*shrink_time*/, Graded& graded) const override {
    graded.cases += std::ranges::count(log.results, true, &TestResult::ran);
    graded.verdict = log.failures.empty() ? Verdict::kAC : log.failures.front().run.verdict;
    return log.failures.empty() ? Assessment() : Assessment{log.failures.front()};
  }

  size_t count;
};

std::string Transcript(const std::string& script, int jobs, const StopRule& stop = {}) {
  SpareJobs spare = jobs - 1;
  const absl::StatusOr<RunLog> log =
      RunTests(FakeProgram(script), FakeTests(script.size()), spare, [] {}, stop);
  EXPECT_EQ(spare, jobs - 1);
  if (!log.ok()) return MessageOf(log.status());
  std::string text;
  for (const TestResult& result : log->results)
    text += result.ran ? NameOf(result.verdict)[0] : '-';
  for (const FailedTest& failure : log->failures)
    Append(text, " ", failure.test.name, failure.run.execution.output);
  return text;
}

Graded ResultOf(const std::string& script) {
  SpareJobs spare = 0;
  Graded graded;
  Must(GradeOnTests(
      FakeProgram(script), std::make_shared<FakeTests>(script.size()), spare, [] {}, {}, graded));
  return graded;
}

TEST(RunTests, GivesTheSameLogForAnyNumberOfJobs) {
  for (const int jobs : {1, 2, 3, 8, 32}) {
    // The T and the E of the first group are never reached.
    EXPECT_EQ(Transcript("WTEAAAAAAAAATWAWWWWW", jobs), "W----AAAAAAAT--W---- 0W 12T") << jobs;
    EXPECT_EQ(Transcript("AAAAWAEAAA", jobs), "the checker crashes") << jobs;
    EXPECT_EQ(Transcript("AAAAWAAAAA", jobs, {.tests_after_failure = 2}), "AAAAWAA--- 4W") << jobs;
  }
}

TEST(RunTests, RunsOneTestHoweverLateAndFailsWithNone) {
  EXPECT_EQ(Transcript("AAA", 1, {.deadline = absl::InfinitePast()}), "A--");
  EXPECT_EQ(Transcript("", 1), "there is no input to run");
}

TEST(GradeOnTests, NotesALimitAndKeepsTheSlowestTime) {
  const Graded graded = ResultOf("AAAT");
  EXPECT_EQ(graded.verdict, Verdict::kTLE);
  EXPECT_EQ(std::get<RunFailure>(graded.grounds.outcome).kind, RunFailure::kCpuTime);
  EXPECT_EQ(graded.time_ms, 3);
  EXPECT_EQ(graded.reruns_failed, graded.reruns);
}

TEST(GradeOnTests, SaysWhenAFailureDoesNotComeBack) {
  const Graded graded = ResultOf("AF");
  EXPECT_GT(graded.reruns, 0);
  EXPECT_EQ(graded.reruns_failed, 0);
}

TEST(GradeOnHunt, GoesOnUntilARoundFails) {
  struct GrowingHunt : Hunt {
    absl::StatusOr<std::shared_ptr<const TestSet>> NextRound(const Program& /*program*/,
                                                             absl::Time /*deadline*/) override {
      return std::make_shared<FakeTests>(++rounds);
    }
    size_t rounds = 0;
  } hunt;
  SpareJobs spare = 0;
  Graded graded;
  EXPECT_TRUE(
      Must(GradeOnHunt(FakeProgram("AAW"), hunt, {absl::Hours(1)}, spare, {}, graded)).shown);
  EXPECT_EQ(graded.cases, 1 + 2 + 3);
}

}  // namespace
}  // namespace crosscheck
