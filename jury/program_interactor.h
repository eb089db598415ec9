// A jury's program that talks with the submission, or has it run several times, or both.
#pragma once

#include "jury/checkers.h"
#include "run/dialogue.h"
#include "task/interactor.h"

namespace crosscheck {

class ProgramInteractor final : public Interactor {
 public:
  // `sources` must have an interactor, and outlive the result. `usual_rules` are for a test that
  // has none.
  static absl::StatusOr<std::shared_ptr<ProgramInteractor>> Build(const CheckerSources& sources,
                                                                  CheckRules usual_rules,
                                                                  Builder& builder,
                                                                  const JuryBuildOptions& options);

  absl::StatusOr<Interaction> Run(RunPool& program, const Invocation& invocation,
                                  const SourceFiles& sources, const Test& test) const override;

  // The same for a program that prints `output`, whatever it is told.
  absl::StatusOr<Interaction> RunOnOutput(const std::string& output, const Test& test) const;

  const SandboxedJuryProgram& program() const { return *program_; }

 private:
  struct Pass;
  using RunPass = std::function<absl::StatusOr<DialogueRuns>(const Pass&)>;

  absl::StatusOr<Interaction> RunPasses(const Test& test, const SourceFiles* sources,
                                        const RunPass& run_pass) const;
  Invocation InvocationFor(const Runner& runner, const Test& test, const CheckRules& rules,
                           const SourceFiles* sources) const;
  bool Accepts(const Execution& run) const;
  absl::StatusOr<Interaction> Conclude(DialogueRuns runs, const Test& test,
                                       const CheckRules& rules) const;

  const CheckerSources* sources_ = nullptr;
  std::unique_ptr<SandboxedJuryProgram> program_;
  CheckRules usual_rules_;
};

}  // namespace crosscheck
