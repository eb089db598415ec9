#include "jury/program_interactor.h"

#include "base/display.h"
#include "jury/icpc_checker.h"
#include "jury/testlib_checker.h"

namespace crosscheck {
namespace {

constexpr const char* kNextPassFile = "nextpass.in";
constexpr const char* kOutputFile = "output";

std::optional<std::string> NextInputFrom(const Execution& run) {
  if (IsOneOf(kNextPassFile, run.empty_files)) return "";
  const auto file = run.files.find(kNextPassFile);
  return file != run.files.end() ? std::optional(file->second) : std::nullopt;
}

}  // namespace

struct ProgramInteractor::Pass {
  bool is_first;
  const Contents& input;
  Runner& runner;          // The interactor's.
  Invocation& invocation;  // The same.
};

absl::StatusOr<std::shared_ptr<ProgramInteractor>> ProgramInteractor::Build(
    const CheckerSources& sources, CheckRules usual_rules, Builder& builder,
    const JuryBuildOptions& options) {
  auto interactor = std::make_shared<ProgramInteractor>();
  interactor->sources_ = &sources;
  interactor->usual_rules_ = std::move(usual_rules);
  ASSIGN_OR_RETURN(interactor->program_,
                   SandboxedJuryProgram::Build(builder, *sources.interactor, options));
  return interactor;
}

Invocation ProgramInteractor::InvocationFor(const Runner& runner, const Test& test,
                                            const CheckRules& rules,
                                            const SourceFiles* sources) const {
  const fs::path folder = runner.scratch();
  if (sources_->protocol == CheckerProtocol::kTestlib) {
    return {{},
            {folder / "input", folder / kOutputFile, folder / "answer"},
            {{"input", test.input}, {"answer", test.answer}},
            {kOutputFile}};
  }
  Invocation invocation = IcpcInvocation(*program_, folder, test, rules, sources);
  invocation.wanted_files.emplace_back(kNextPassFile);
  invocation.keeps_scratch = sources_->most_passes > 1;
  return invocation;
}

bool ProgramInteractor::Accepts(const Execution& run) const {
  if (sources_->protocol == CheckerProtocol::kTestlib) return run.Succeeded() || TestlibPoints(run);
  return run.ending == Ending::kExited && run.code == kIcpcAccepted;
}

absl::StatusOr<Interaction> ProgramInteractor::Conclude(DialogueRuns runs, const Test& test,
                                                        const CheckRules& rules) const {
  if (runs.blames_submission()) return Interaction{std::move(runs.submission)};
  Interaction interaction = {std::move(runs.submission)};
  Execution& run = interaction.execution;
  run.ending = Ending::kExited;
  run.code = 0;
  run.output = std::move(runs.interactor.files[kOutputFile]);
  if (!sources_->programs.empty() && Accepts(runs.interactor)) return interaction;
  const absl::StatusOr<Ruling> ruling =
      sources_->protocol == CheckerProtocol::kTestlib
          ? TestlibRuling(*program_, runs.interactor, test, rules.points, "")
          : IcpcRuling(*program_, std::move(runs.interactor), test, rules.points,
                       sources_->awaited_messages);
  // An input that nothing vouches for is then most likely not valid.
  if (!ruling.ok() && test.validated_by) return ruling.status();
  interaction.ruling = ruling.value_or(Ruling{.was_checked = false});
  return interaction;
}

absl::StatusOr<Interaction> ProgramInteractor::RunPasses(const Test& test,
                                                         const SourceFiles* sources,
                                                         const RunPass& run_pass) const {
  const CheckRules& rules = test.rules ? *test.rules : usual_rules_;
  // What the interactor leaves for its next pass must not reach another test.
  const std::shared_ptr<Runner> runner = sources_->most_passes > 1
                                             ? program_->pool().NewRunner(kMaxPackageBytes)
                                             : program_->pool().Borrow();
  Test of_pass = test;
  std::map<std::string, std::string> feedback;
  RunReport most;
  for (int pass = 1;; ++pass) {
    Invocation invocation = InvocationFor(*runner, of_pass, rules, sources);
    for (auto& [name, text] : feedback) invocation.given_files[name] = {std::move(text)};
    ASSIGN_OR_RETURN(DialogueRuns runs, run_pass({pass == 1, of_pass.input, *runner, invocation}));
    most.cpu_us = runs.submission.cpu_us = std::max(most.cpu_us, runs.submission.cpu_us);
    most.memory_kib = runs.submission.memory_kib =
        std::max(most.memory_kib, runs.submission.memory_kib);
    std::optional<std::string> next = NextInputFrom(runs.interactor);
    const bool is_rejected =
        runs.interactor.ending == Ending::kExited && runs.interactor.code == kIcpcRejected;
    if (!next || runs.blames_submission() || !(is_rejected || Accepts(runs.interactor)))
      return Conclude(std::move(runs), test, rules);
    if (is_rejected || pass == sources_->most_passes) {
      return CannotWork(program_->title(), " writes ", kNextPassFile, " for ", Printable(test.name),
                        is_rejected ? ", but rejects it"
                                    : Cat(", but the problem has at most ", pass,
                                          pass == 1 ? " pass" : " passes"));
    }
    of_pass.input = {*std::move(next)};
    feedback = std::move(runs.interactor.files);
    feedback.erase(kNextPassFile);
  }
}

absl::StatusOr<Interaction> ProgramInteractor::Run(RunPool& program, const Invocation& invocation,
                                                   const SourceFiles& sources,
                                                   const Test& test) const {
  DialogueLog log;
  const bool records = test.records_dialogue;
  const auto run_pass = [&](const Pass& pass) -> absl::StatusOr<DialogueRuns> {
    if (records && !pass.is_first) log.StartNextPass();
    // In a new sandbox, nothing at all is left of the pass before.
    const std::shared_ptr<Runner> runner = pass.is_first ? program.Borrow() : program.NewRunner();
    if (sources_->is_interactive) {
      return RunDialogue({*runner, invocation}, {pass.runner, pass.invocation},
                         std::bind_front(&ProgramInteractor::Accepts, this),
                         records ? &log : nullptr);
    }
    Invocation fed = invocation;
    ASSIGN_OR_RETURN(fed.input, WithPrefix(invocation.input.text, pass.input));
    DialogueRuns runs;
    ASSIGN_OR_RETURN(runs.submission, runner->Invoke(fed));
    if (records) {
      log.Add(DialogueLog::kJury, pass.input.Read().value_or(""));
      log.Add(DialogueLog::kSubmission, runs.submission.output);
    }
    if (runs.blames_submission()) return runs;
    pass.invocation.input.text = std::exchange(runs.submission.output, "");
    ASSIGN_OR_RETURN(runs.interactor, pass.runner.Invoke(pass.invocation));
    return runs;
  };
  ASSIGN_OR_RETURN(Interaction interaction, RunPasses(test, &sources, run_pass));
  interaction.dialogue = log.End();
  return interaction;
}

absl::StatusOr<Interaction> ProgramInteractor::RunOnOutput(const std::string& output,
                                                           const Test& test) const {
  return RunPasses(test, nullptr, [&](const Pass& pass) -> absl::StatusOr<DialogueRuns> {
    pass.invocation.input.text = output;
    ASSIGN_OR_RETURN(Execution run, pass.runner.Invoke(pass.invocation));
    return DialogueRuns{{}, std::move(run)};
  });
}

}  // namespace crosscheck
