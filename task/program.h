// A submission as grading sees it: something that runs tests. Unit tests put a fake in its place.
#pragma once

#include <any>
#include <span>

#include "absl/time/time.h"
#include "results/judge.h"
#include "run/sandbox/sandbox.h"
#include "toolchain/submission_rules.h"

namespace crosscheck {

// Which scores a checker may give a test.
struct PointsRule {
  bool ignored = false;
  bool required = false;
  std::string why_forbidden;  // Follows "writes score.txt". Empty when it may give a score.
  double most = 1;            // What a right output is worth. It may be infinite.
  bool bounded = true;        // Whether a score must be from 0 to `most`.
  // What testlib's points are out of. If nothing says so, they count against the answer's.
  std::optional<double> full_points;
};

// How one test's output is checked.
struct CheckRules {
  std::vector<std::string> arguments;  // With no checker, the flags of the comparison.
  PointsRule points;
};

struct Test {
  bool has_blank_answer() const { return Trim(answer.Read(100).value_or("?")).empty(); }

  std::string name;
  Contents input;
  Contents answer;
  size_t number = 0;  // In its set.
  std::vector<std::string> arguments;
  std::map<std::string, Contents> files;  // In the program's working folder.
  bool minor = false;                     // Its failure is shown only when no other test fails.
  std::optional<std::string> validated_by = kByTest;
  bool has_answer = true;    // If not, any output passes.
  std::string recipe;        // As in Counterexample.
  std::string input_prefix;  // Bytes that only the program gets, before its input.
  // For an interactor. Without them, it has the rules of a new input.
  std::shared_ptr<const CheckRules> rules;
  bool records_dialogue = false;
};

// What a checker makes of an output.
struct Ruling {
  bool accepted = true;
  bool minor = false;  // The fault is shown only when nothing else is wrong.
  std::string message;
  std::optional<double> score;
  std::any detail;                 // For the task that made the checker.
  bool was_checked = true;         // False where there is no answer.
  std::vector<uint32_t> coverage;  // Of a checker that is being fuzzed.
};

// It belongs to one thread. An error is the jury's fault or ours.
class Checker {
 public:
  virtual ~Checker() = default;
  virtual absl::StatusOr<Ruling> Check(const Test& test, const std::string& output) = 0;

  // The sources of the program whose output is checked next, or null. They outlive the check.
  const SourceFiles* submission = nullptr;
};

struct ProgramRun {
  Execution execution;
  Verdict verdict = Verdict::kAC;  // Whatever the output is. Only an interactor makes it WA.
  Verdict if_wrong = Verdict::kWA;
  std::optional<Ruling> ruling;         // An interactor's, if it leaves nothing to a checker.
  std::optional<std::string> dialogue;  // If there is an interactor. Empty unless it was recorded.
};

// A run in a process that serves many inputs. Only a pass may rest on it: a failure is run again.
struct WarmRun {
  std::string output;
  bool succeeded = true;
  bool worth_measuring = false;  // Its time and memory, in a fresh process.
};

// It belongs to one thread. An error is never the program's fault.
class ProgramRunner {
 public:
  virtual ~ProgramRunner() = default;
  virtual absl::StatusOr<ProgramRun> Run(const Test& test) = 0;

  // The runs of the first few tests; none if the first has to run fresh. Unless `may_reuse`, none
  // runs in a process in which the program has run before.
  virtual absl::StatusOr<std::vector<WarmRun>> RunWarm(std::span<const Test> /*tests*/,
                                                       bool /*may_reuse*/) {
    return std::vector<WarmRun>();
  }

  virtual const SourceFiles* sources() const { return nullptr; }

  // A warm run has failed where a fresh one passes.
  virtual void DistrustWarm() {}
};

enum class BuildKind {
  kPlain,
  kSanitized,  // It fails only where it shows undefined behaviour.
  kCounting,   // It reports how many blocks it ran.
};

class Program {
 public:
  virtual ~Program() = default;
  virtual std::unique_ptr<ProgramRunner> NewRunner() const = 0;

  // The same source in another build, which is made at the first call. Null if there is none.
  virtual absl::StatusOr<const Program*> As(BuildKind kind) const {
    return kind == BuildKind::kPlain ? this : nullptr;
  }
  // What that has taken so far. It does not count towards a hunt's time.
  virtual absl::Duration time_building() const { return absl::ZeroDuration(); }

  Limits limits;
  int64_t stated_memory_mib = 0;  // Without the runtime's allowance.
  bool is_quick = false;          // Whether thousands of small runs take it only seconds.
};

struct TestRun {
  Verdict verdict = Verdict::kAC;
  Execution execution;
  Ruling ruling;  // For AC and WA.
  std::optional<std::string> dialogue;
};

// A pass of `warm` stands. In any other case, and without it, the test runs in a fresh process.
absl::StatusOr<TestRun> RunTest(ProgramRunner& runner, Checker& checker, const Test& test,
                                const WarmRun* warm = nullptr);

}  // namespace crosscheck
