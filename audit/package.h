// The package under audit, with what several checks need to know of it.
#pragma once

#include <set>

#include "audit/audit.h"
#include "audit/log.h"
#include "grading/grade_submission.h"
#include "inputs/ranges.h"
#include "statement/terms.h"

namespace crosscheck {

inline constexpr int64_t kAssumedTimeLimitMs = 10'000;

// Times differ from one machine to another, so only a miss by this factor is certain.
inline constexpr int64_t kSureFactor = 2;

// By test. It is empty for a test that does not have the format's shape.
using TestRanges = std::vector<std::vector<inputs::Range>>;

// The tests for which the validators get the same arguments.
struct ValidatedTests {
  Validators validators;
  std::vector<const ProblemTest*> tests;
};

// It belongs to one thread.
class AuditedPackage {
 public:
  AuditedPackage(ProblemTask& task, const AuditOptions& options)
      : task(task), problem(task.problem()), options(options) {}

  // Makes the tests, and reads the statement.
  absl::Status Prepare();

  // "crosscheck WORD PACKAGE", and then `rest`.
  std::string Command(std::string_view word, std::string_view rest = "") const;
  std::string AuditCommand(std::string_view check) const;

  // There is at least one. Those of new tests are the last.
  absl::StatusOr<std::vector<ValidatedTests>> TestsByValidators();
  absl::StatusOr<TestRanges> RangesIn(const inputs::Format& format) const;

  // It holds inputs to the statement if that is trusted. Until the next call, it has the solutions
  // that have not been seen to fail, or all of them.
  absl::StatusOr<Jury*> JuryOfNewInputs(bool with_wrong_solutions = false);

  // The same, once it knows the format. It also sees to it that the problem has a time limit.
  absl::StatusOr<Jury*> PrepareToHunt(absl::Time enough);

  // Calls `use` with the submission, built for the time limit `ms`. It is an error if it cannot be.
  absl::Status WithProgram(
      const JurySubmission& submission, int64_t ms,
      const std::function<absl::Status(const Program&, const ProgramSource&)>& use);

  std::vector<const JurySubmission*> Accepted() const;
  // Of the submissions that are meant to get this verdict, as left out.
  void NameThoseThatCannotRun(Verdict verdict);
  std::vector<const ProblemTest*> TestsBySize() const;

  ProblemTask& task;
  const Problem& problem;
  const AuditOptions& options;
  AuditLog log;

  // From --input-format or the statement. Every example fits it.
  std::optional<StatedInput> stated;
  TestRanges stated_ranges;
  statement::JudgingTerms terms;
  std::vector<std::string> examples;  // The smallest first.

  bool trusts_statement = false;    // To say which inputs are valid, beside the validators.
  bool validator_is_blind = false;  // It accepts text that is no input at all.
  bool validator_is_lax = false;    // It lacks a rule of the statement.
  bool states_time_limit = problem.rules.limits.time_ms != 0;
  bool knows_time_limit = true;  // If not, there was no time to measure it, and it is assumed.
  std::string why_no_answers;    // For new inputs, though there are solutions.
  std::set<std::string> wrong_solutions;  // The paths of accepted ones that have been seen to fail.
  std::set<std::string> undefined_solutions;  // The same, for undefined behaviour.
  std::set<std::string> checker_faults;       // A key for each that has been logged.

 private:
  absl::Status ReadStatement();

  std::optional<std::vector<const JuryProgram*>> solutions_;
};

// The inputs of ChooseExamples.
absl::StatusOr<std::vector<std::string>> ExamplesAmong(
    const std::vector<const ProblemTest*>& tests);

}  // namespace crosscheck
