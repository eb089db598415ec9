// Runs a package's checker or interactor on outputs of our own, and logs what is wrong with it.
#pragma once

#include "audit/output_changes.h"
#include "audit/package.h"

namespace crosscheck {

struct CheckerTrial {
  size_t right = 0;  // Its place among the right outputs.
  OutputChange change;
  absl::StatusOr<Ruling> ruling = absl::CancelledError();
};

// The checkers get only a few seconds for an output.
class CheckerTrials {
 public:
  explicit CheckerTrials(AuditedPackage& package)
      : package_(package), sources_(package.problem.checkers) {}

  // Builds the checkers, and finds right outputs of some small tests.
  absl::Status Prepare();
  // From now on they run with sanitizers and give their coverage. False if none of them can.
  absl::StatusOr<bool> Sanitize();

  // Those of one right output.
  std::vector<CheckerTrial> TrialsOf(size_t right) const;
  // Whether it could only show again what has been found.
  bool IsSettled(const CheckerTrial& trial) const;
  // Fills in the rulings, and logs the findings.
  absl::Status Run(std::span<CheckerTrial> trials);

  const std::vector<RightOutput>& outputs() const { return outputs_; }
  // "the checker" or "the interactor".
  std::string_view title() const;
  bool is_program() const { return sources_.interactor || !sources_.programs.empty(); }

  uint64_t runs = 0;
  size_t accepted_outputs = 0;  // The first so many. The others are only what a solution said.

 private:
  struct Right {
    const ProblemTest* test;
    std::optional<double> score;
  };

  // With a checker of its own for each thread.
  absl::Status Build(Builder& builder, const JuryBuildOptions& options,
                     std::optional<Checkers>& checkers);
  absl::Status FindRightOutputs();
  absl::Status AddOutput(const Right& right, std::string text);
  absl::StatusOr<Ruling> Check(const Checkers& checkers, const ProblemTest& test,
                               const std::string& output, int thread);
  absl::Status JudgeFailure(const CheckerTrial& trial, std::string how);
  absl::Status JudgeRuling(const CheckerTrial& trial);
  bool Passes(const Ruling& ruling, const Right& right) const;
  // Whether an interactor always does the same with these two outputs.
  absl::StatusOr<bool> IsSteady(const CheckerTrial& trial);
  void Log(const char* kind, bool certain, const std::string& message, const CheckerTrial& trial,
           bool needs_sanitizers = false) const;

  AuditedPackage& package_;
  CheckerSources sources_;
  std::optional<Checkers> plain_;
  std::optional<Checkers> sanitized_;
  std::map<std::pair<const Checkers*, int>, std::unique_ptr<Checker>> by_thread_;
  SourceFiles some_solution_;
  std::vector<RightOutput> outputs_;
  std::vector<Right> rights_;
  std::optional<OutputChanges> changes_;
  absl::Duration slowest_right_;
};

}  // namespace crosscheck
