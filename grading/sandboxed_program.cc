#include "grading/sandboxed_program.h"

#include "run/error_line.h"
#include "task/interactor.h"

namespace crosscheck {
namespace {

// A fresh run of such a program is cheap, and only fresh runs show what depends on chance.
constexpr size_t kNativeFreshRuns = 512;

// A runtime may report running out of memory by itself.
Verdict VerdictOfFailure(const Execution& run, const Language& language) {
  switch (run.ending) {
    case Ending::kOutOfTime:
    case Ending::kDeadlock:
    case Ending::kEndlessDialogue:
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
    ASSIGN_OR_RETURN(ProgramRun run, Execute(test));
    if (program_.fails_only_by_undefined_behaviour) {
      if (ShowsUndefinedBehaviour(run.execution.errors) &&
          (!run.execution.Succeeded() || run.dialogue))
        run.verdict = Verdict::kRE;
      if (run.ruling) run.ruling = Ruling{.was_checked = false};
    } else if (run.ruling && !run.ruling->accepted) {
      run.verdict = Verdict::kWA;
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
    const auto& [named_files, interactor] = program_.input_output;
    if (!named_files.empty() || interactor || !program_.data_files.empty()) return runs;
    std::vector<std::string> texts;
    for (const Test& test : tests) {
      if (!test.arguments.empty() || !test.files.empty() ||
          test.input.size() > RunPool::kLargestWarmInput)
        break;
      ASSIGN_OR_RETURN(const std::string input, test.input.Read());
      texts.push_back(test.input_prefix + input);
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
  absl::StatusOr<ProgramRun> Execute(const Test& test) {
    Invocation invocation = {{test.input_prefix}, test.arguments, test.files};
    for (const auto& [name, text] : program_.data_files)
      invocation.given_files.try_emplace(name, text);
    const auto& [named_files, interactor] = program_.input_output;
    if (interactor) {
      ASSIGN_OR_RETURN(Interaction played,
                       interactor->Run(*program_.pool, invocation, program_.sources, test));
      return ProgramRun{.execution = std::move(played.execution),
                        .ruling = std::move(played.ruling),
                        .dialogue = std::move(played.dialogue)};
    }
    ASSIGN_OR_RETURN(invocation.input, WithPrefix(test.input_prefix, test.input));
    ASSIGN_OR_RETURN(Execution run,
                     RunWithFiles(*program_.pool, std::move(invocation), named_files));
    return ProgramRun{std::move(run)};
  }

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
