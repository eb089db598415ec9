// A jury's programs are other people's code too, so they are built and run in the sandbox.
#pragma once

#include <mutex>

#include "intake/program_files.h"
#include "jury/jury_program.h"
#include "toolchain/builder.h"

namespace crosscheck {

// One of a jury's programs, as a problem describes it.
struct JurySource {
  std::string role;  // Such as "checker".
  ProgramFiles files;
  RunLimits limits;
  // It is run as BAPCtools runs it: Python by PyPy, whose sets have another order, and a compiled
  // program by a path with "generators" in it, by which its validation.h knows to generate.
  bool is_for_bapctools = false;
};

struct JuryBuildOptions {
  std::map<std::string, SourceFiles> included;  // As in SubmissionRules.
  bool traced = false;                          // A C or C++ program then reports its coverage.
  bool sanitized = false;   // The same, and it has sanitizers. The builder must have them too.
  int64_t short_ms = 3000;  // TimeLimit::kShort.
  // For a solution. With an interactor, its output is what that leaves for the checker, and a run
  // that is not accepted has the ending kStopped.
  InputOutput input_output;
};

class SandboxedJuryProgram final : public JuryProgram {
 public:
  // One that cannot run is bad input, and one that does not compile the jury's fault.
  static absl::StatusOr<std::unique_ptr<SandboxedJuryProgram>> Build(
      Builder& builder, const JurySource& given, const JuryBuildOptions& options = {});

  absl::StatusOr<Execution> Run(Invocation invocation, TimeLimit limit) const override;
  absl::StatusOr<Execution> Solve(const Test& test, TimeLimit limit) const override;
  absl::StatusOr<std::vector<Execution>> RunWarm(
      std::span<const std::string_view> inputs,
      const std::vector<std::string>& arguments) const override;
  void DistrustWarm() const override { ShortPool({}).Distrust(); }

  // For one thread, which must know where the program finds its files.
  std::unique_ptr<Runner> NewRunner() const { return pool_->NewRunner(); }
  RunPool& pool() const { return *pool_; }

  std::string digest() const override { return built_.files.folder.filename(); }

 private:
  RunPool& ShortPool(const std::vector<std::string>& arguments) const;

  const Sandbox* sandbox_ = nullptr;
  Built built_;
  int64_t short_ms_ = 0;
  InputOutput input_output_;
  std::unique_ptr<RunPool> pool_;
  mutable std::mutex mutex_;
  mutable std::map<std::vector<std::string>, RunPool> short_pools_;  // By their arguments.
};

}  // namespace crosscheck
