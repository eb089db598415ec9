#include "grading/sandboxed_program.h"

#include "run/error_line.h"

namespace crosscheck {
namespace {

// A fresh run of such a program is cheap, and only fresh runs show what depends on chance.
constexpr size_t kNativeFreshRuns = 512;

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
  explicit SandboxedRunner(const SandboxedProgram& program) : program_(program) {}

  absl::StatusOr<ProgramRun> Run(const Test& test) override {
    Invocation invocation = {test.input, test.arguments, test.files};
    for (const auto& [name, text] : program_.data_files)
      invocation.given_files.try_emplace(name, text);
    ProgramRun run;
    ASSIGN_OR_RETURN(run.execution,
                     RunWithFiles(*program_.pool, std::move(invocation), program_.named_files));
    if (program_.fails_only_by_undefined_behaviour) {
      if (!run.execution.Succeeded() && ShowsUndefinedBehaviour(run.execution.errors))
        run.verdict = Verdict::kRE;
    } else if (!run.execution.Succeeded()) {
      run.verdict = VerdictOfFailure(run.execution, program_.language);
    } else if (Contains(run.execution.errors, "Exception in thread")) {
      // A runtime exits with 0 when the thread that was given a large stack dies.
      run.if_wrong = VerdictOfFailure(run.execution, program_.language);
    }
    return run;
  }

  absl::StatusOr<std::vector<WarmRun>> RunWarm(std::span<const Test> tests,
                                               bool may_reuse) override {
    std::vector<WarmRun> runs;
    if (!program_.named_files.empty() || !program_.data_files.empty()) return runs;
    std::vector<std::string> texts;
    for (const Test& test : tests) {
      if (!test.arguments.empty() || !test.files.empty() ||
          test.input.size() > RunPool::kLargestWarmInput)
        break;
      ASSIGN_OR_RETURN(texts.emplace_back(), test.input.Read());
    }
    RunPool& pool = *program_.pool;
    ASSIGN_OR_RETURN(std::vector<Execution> warm,
                     pool.Warm(std::vector<std::string_view>(texts.begin(), texts.end()),
                               may_reuse ? Warmth::kReused : Warmth::kForked));
    runs.reserve(warm.size());
    for (Execution& run : warm) {
      const bool worth_measuring = pool.IsWorthMeasuring(run);
      runs.push_back({std::move(run.output), run.Succeeded(), worth_measuring});
    }
    return runs;
  }

  const SourceFiles* sources() const override { return &program_.sources; }
  void DistrustWarm() override { program_.pool->Distrust(); }

 private:
  const SandboxedProgram& program_;
};

}  // namespace

SandboxedProgram::SandboxedProgram(const Sandbox& sandbox, const Language& language, const Job& job,
                                   int64_t memory_mib, const WarmJob& warm_job, bool is_native)
    : sandbox(sandbox),
      language(language),
      job(job),
      pool(std::make_shared<RunPool>(sandbox, job, warm_job, std::vector<std::string>(),
                                     is_native ? kNativeFreshRuns : 0)) {
  is_quick = is_native;
  limits = job.limits;
  stated_memory_mib = memory_mib;
}

std::unique_ptr<ProgramRunner> SandboxedProgram::NewRunner() const {
  return std::make_unique<SandboxedRunner>(*this);
}

}  // namespace crosscheck
