// Rules out most edits of a program with one compile and a few runs each. What gets through has
// proved nothing, and is built on its own.
#pragma once

#include <mutex>

#include "grading/grade_program.h"
#include "grading/program_source.h"
#include "repair/edits/switched.h"

namespace crosscheck {

// Edits are named by their places in `edits`. Any thread may use it.
class EditFilter {
 public:
  // More would make a method too large for Java, and the likely edits wait for the others.
  static constexpr size_t kMostEdits = 500;

  // `original` is the unedited program. It, `outline` and `edits` must outlive the filter.
  EditFilter(const BuiltProgram& original, const edits::Outline& outline,
             std::span<const edits::Edit> edits)
      : original_(original), switched_(outline, edits) {}

  absl::Status Build(Builder& builder, absl::Time deadline);

  bool Holds(size_t edit) const { return built_ != nullptr && switched_.Holds(edit); }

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

  absl::StatusOr<TestRun> Run(size_t edit, const TestOfSet& test, int64_t time_ms, bool fresh);

  const BuiltProgram& original_;
  edits::Switched switched_;
  std::unique_ptr<BuiltProgram> built_;
  Built hasty_build_;
  std::optional<SandboxedProgram> hasty_;  // With a short limit, for small tests.
  int64_t start_ms_ = 0;                   // What a fresh process takes to start.
  std::mutex mutex_;
  std::vector<std::shared_ptr<Entry>> entries_;
};

}  // namespace crosscheck
