// Rules out most edits of a program with one compile and a few runs each. What gets through has
// proved nothing, and is built on its own.
#pragma once

#include <mutex>

#include "grading/grade_program.h"
#include "grading/program_source.h"
#include "repair/edits/switched.h"

namespace crosscheck {

struct SwitchedProgram {
  std::unique_ptr<BuiltProgram> built;
  Built hasty_build;
  std::optional<SandboxedProgram> hasty;  // With a short limit, for small tests.
  int64_t start_ms = 0;                   // What a fresh process takes to start.
};

// Turns AC into WA unless the test's checker accepts the output.
absl::Status CheckOutput(const TestOfSet& test, TestRun& run);

// Edits are named by their places in `edits`. Any thread may use it.
class EditFilter {
 public:
  // More would make a method too large for Java, and the likely edits wait for the others.
  static constexpr size_t kMostEdits = 500;

  // `given` says how to build it. It, `outline` and `edits` must outlive the filter.
  EditFilter(const ProgramSource& given, const edits::Outline& outline,
             std::span<const edits::Edit> edits, edits::Purpose purpose = edits::Purpose::kBreak)
      : given_(given), switched_(outline, edits, purpose) {}

  // The program of `earlier`, with its warm processes, is used again if it is the same.
  absl::Status Build(Builder& builder, absl::Time deadline,
                     std::shared_ptr<SwitchedProgram> earlier = nullptr);
  // Null if it could not be built.
  const std::shared_ptr<SwitchedProgram>& program() const { return program_; }

  bool Holds(size_t edit) const { return program_ != nullptr && switched_.Holds(edit); }
  bool IsBlamed(size_t edit) const { return switched_.IsBlamed(edit); }
  bool IsPutOff(size_t edit) const { return program_ != nullptr && switched_.IsPutOff(edit); }

  // The time is what it may take, and what it took, without that of starting. It took none if warm.
  absl::StatusOr<TestRun> Run(size_t edit, const TestOfSet& test, int64_t time_ms, bool fresh);

  // The test is used only if the unedited program does on it as the original did, in `run`. Says
  // whether it is.
  absl::StatusOr<bool> Add(const TestOfSet& test, const TestRun& run);

  // AC, or how the edit first fails. TLE may mean only that it is far slower than the original.
  // Unless `surely`, a warm run's failure is believed.
  absl::StatusOr<Verdict> Try(size_t edit, bool surely);

  // Whether it seems to fail one of these small tests, which the unedited program passes.
  absl::StatusOr<bool> FailsAny(size_t edit, std::span<const TestOfSet> tests);

 private:
  struct Entry {
    TestOfSet test;
    int64_t cpu_ms = 0;
    size_t kills = 0;
  };

  const ProgramSource& given_;
  edits::Switched switched_;
  std::shared_ptr<SwitchedProgram> program_;
  std::mutex mutex_;
  std::vector<std::shared_ptr<Entry>> entries_;
};

}  // namespace crosscheck
