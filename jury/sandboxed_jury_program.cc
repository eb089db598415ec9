#include "jury/sandboxed_jury_program.h"

#include "base/display.h"
#include "run/named_files.h"
#include "task/interactor.h"
#include "toolchain/dialects.h"
#include "toolchain/source_names.h"
#include "toolchain/tools.h"

namespace crosscheck {
namespace {

// Nothing reruns a jury's program that fails, so it gets the Python that lacks nothing.
Language ForTheJury(Language language) {
  const auto cpython = std::ranges::find(language.dialects, "CPython", &Dialect::name);
  if (cpython != language.dialects.end()) std::iter_swap(language.dialects.begin(), cpython);
  return language;
}

}  // namespace

absl::StatusOr<std::unique_ptr<SandboxedJuryProgram>> SandboxedJuryProgram::Build(
    Builder& builder, const JurySource& given, const JuryBuildOptions& options) {
  const ProgramFiles& files = given.files;
  auto program = std::make_unique<SandboxedJuryProgram>();
  program->sandbox_ = &builder.sandbox();
  program->role = given.role;
  program->path = files.submission.path;
  program->short_ms_ = options.short_ms;
  program->input_output_ = options.input_output;
  if (!files.cannot_run.empty())
    return BadInput(program->title(), " cannot run: ", files.cannot_run);
  ASSIGN_OR_RETURN(std::optional<Source> source,
                   LoadSource(files.submission, {.max_source_bytes = kMaxJurySourceBytes,
                                                 .included = options.included}));
  if (!source)
    return BadInput(program->title(), " is larger than the limit of ", kMaxJurySourceBytes >> 20,
                    " MiB");
  Language language =
      given.is_for_bapctools ? *files.submission.language : ForTheJury(*files.submission.language);
  if (!options.sanitized || language.warm != kNativeWarm) {
    language.sanitize.clear();
  } else {
    // testlib takes several times as long to compile with -O1.
    Extend(language.sanitize, {"-O0", "-no-pie", std::string(kCoverageFlag)});
  }
  if (options.traced && language.warm == kNativeWarm) language.compile.emplace_back(kCoverageFlag);
  if (given.is_for_bapctools && given.role == "generator" &&
      language.run[0].starts_with("{box}/")) {
    source->beside["generators/empty.h"] = "";
    language.run[0] = ReplaceAll(language.run[0], "{box}", "{box}/generators/..");
  }
  program->language = language.name;
  ASSIGN_OR_RETURN(DialectBuild build,
                   DialectSearch(builder, language, *source, given.limits).First());
  if (!build.built.compile_error.empty()) {
    const std::string output =
        WithOwnFileName(build.built.compiler_output, build.language, build.source);
    return CannotWork(program->title(), " cannot be built:",
                      output.empty() ? " " + build.built.compile_error
                                     : "\n" + PrintableLines(Head(Trim(output), 10, 1000)));
  }
  program->built_ = std::move(build.built);
  Job& job = program->built_.job;
  if (files.own_language) {
    job.system_paths = PathsForCompiling(language, job.argv[0]);
    Extend(job.system_paths, {"/etc/java-*", "/usr/local/lib"});
    job.limits.may_fork = true;
  }
  // It finds its own files by their plain names.
  program->sources = CodeFiles(language, *source);
  program->data_files = DataFiles(language, *source);
  if (files.own_language || !program->data_files.empty())
    job.folder = builder.sandbox().PathOf(job.mounts.front());
  program->limits = job.limits;
  program->pool_ = std::make_unique<RunPool>(builder.sandbox(), job, nullptr);
  return program;
}

RunPool& SandboxedJuryProgram::ShortPool(const std::vector<std::string>& arguments) const {
  const std::lock_guard lock(mutex_);
  if (const auto known = short_pools_.find(arguments); known != short_pools_.end())
    return known->second;
  Job job = built_.job;
  job.limits.cpu_ms = std::min(job.limits.cpu_ms, short_ms_);
  return short_pools_.try_emplace(arguments, *sandbox_, std::move(job), built_.warm_job, arguments)
      .first->second;
}

absl::StatusOr<Execution> SandboxedJuryProgram::Run(Invocation invocation, TimeLimit limit) const {
  if (input_output_.interactor)
    return Solve({"a made-up input", std::move(invocation.input)}, limit);
  // A validator's arguments recur, and its warm runs are held against its fresh ones. A seed does
  // not.
  RunPool& pool = limit == TimeLimit::kWhole ? *pool_
                  : invocation.in_scratch    ? ShortPool({})
                                             : ShortPool(std::exchange(invocation.arguments, {}));
  return RunWithFiles(pool, std::move(invocation), input_output_.named_files);
}

absl::StatusOr<Execution> SandboxedJuryProgram::Solve(const Test& test, TimeLimit limit) const {
  if (!input_output_.interactor) return JuryProgram::Solve(test, limit);
  Invocation invocation = {{}, test.arguments};
  StartBeside(test.files, invocation);
  absl::StatusOr<Interaction> played = input_output_.interactor->Run(
      limit == TimeLimit::kWhole ? *pool_ : ShortPool({}), invocation, sources, test);
  if (absl::IsCancelled(played.status())) return played.status();
  // The caller knows whether the input is valid, and so whether this is anybody's fault.
  if (!played.ok()) return Execution{{Ending::kStopped}, "", MessageOf(played.status())};
  const Ruling ruling = played->ruling.value_or(Ruling());
  if (!ruling.accepted) return Execution{{Ending::kStopped}, "", ruling.message};
  return std::move(played->execution);
}

absl::StatusOr<std::vector<Execution>> SandboxedJuryProgram::RunWarm(
    std::span<const std::string_view> inputs, const std::vector<std::string>& arguments) const {
  if (input_output_.interactor || !input_output_.named_files.empty())
    return std::vector<Execution>();
  return ShortPool(arguments).Warm(inputs);
}

}  // namespace crosscheck
