#include "judge/sandboxed_program.h"

namespace crosscheck {
namespace {

// A runtime may report running out of memory by itself.
Verdict VerdictOfFailure(const Execution& run, const Language& language) {
  switch (run.ending) {
    case Ending::kOutOfTime:
    case Ending::kIdle: return Verdict::kTLE;
    case Ending::kOutOfMemory: return Verdict::kMLE;
    case Ending::kTooMuchOutput: return Verdict::kOLE;
    default: break;
  }
  const auto reported = [&](const std::string& sign) { return Contains(run.errors, sign); };
  return std::ranges::any_of(language.out_of_memory, reported) ? Verdict::kMLE : Verdict::kRE;
}

class SandboxedRunner : public ProgramRunner {
 public:
  explicit SandboxedRunner(const SandboxedProgram& program)
      : program_(program), runner_(program.sandbox, program.job) {}

  absl::StatusOr<ProgramRun> Run(const Test& test) override {
    Invocation invocation = {test.input, test.arguments, test.files};
    for (const auto& [name, text] : program_.data_files)
      invocation.given_files.try_emplace(name, text);
    ProgramRun run;
    ASSIGN_OR_RETURN(run.execution,
                     RunWithFiles(runner_, std::move(invocation), program_.named_files));
    if (!run.execution.Succeeded()) {
      run.verdict = VerdictOfFailure(run.execution, program_.language);
    } else if (Contains(run.execution.errors, "Exception in thread")) {
      // A runtime exits with 0 when the thread that was given a large stack dies.
      run.if_wrong = VerdictOfFailure(run.execution, program_.language);
    }
    return run;
  }

 private:
  const SandboxedProgram& program_;
  Runner runner_;
};

}  // namespace

SandboxedProgram::SandboxedProgram(const Sandbox& sandbox, const Language& language, const Job& job,
                                   int64_t memory_mib)
    : sandbox(sandbox), language(language), job(job) {
  limits = job.limits;
  stated_memory_mib = memory_mib;
}

std::unique_ptr<ProgramRunner> SandboxedProgram::NewRunner() const {
  return std::make_unique<SandboxedRunner>(*this);
}

}  // namespace crosscheck
