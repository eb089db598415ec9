#include "toolchain/builder.h"

#include <sys/stat.h>

#include <csignal>
#include <cstring>

#include "base/display.h"
#include "base/sha256.h"
#include "toolchain/source_names.h"
#include "toolchain/tools.h"

namespace crosscheck {
namespace {

constexpr int64_t kCompileFileBytes = 256 << 20;

// Sanitizers slow a program down and pad its memory by about this much.
constexpr int kSanitizerAllowance = 4;

using Placeholders = std::map<std::string, std::string>;

std::string Fill(std::string text, const Placeholders& values) {
  for (const auto& [name, value] : values) text = ReplaceAll(text, Cat("{", name, "}"), value);
  return text;
}

std::vector<std::string> Fill(std::vector<std::string> words, const Placeholders& values) {
  for (std::string& word : words) word = Fill(word, values);
  return words;
}

// Empty when none was. The driver calls a limit that killed its child an internal compiler error.
std::string BrokenCompileLimit(const Execution& run, std::string_view output,
                               const Limits& limits) {
  const auto reported = [&](std::string_view sign) { return Contains(output, sign); };
  if (run.ending == Ending::kOutOfTime || run.ending == Ending::kIdle ||
      reported(sigdescr_np(SIGXCPU)))
    return Cat("Compiling takes more than ", limits.cpu_ms / 1000, " s.");
  if (run.ending == Ending::kOutOfMemory || reported("out of memory allocating") ||
      reported("virtual memory exhausted"))
    return Cat("Compiling needs more than ", static_cast<double>(limits.memory_kib) / (1 << 20),
               " GiB of memory.");
  if (run.ending == Ending::kFileTooLarge || reported(sigdescr_np(SIGXFSZ)) ||
      reported(ErrnoText(ENOSPC))) {
    return Cat("Compiling writes more than the limit of ", kCompileFileBytes >> 20,
               " MiB. Look for a huge array with initial values.");
  }
  return run.ending == Ending::kTooMuchOutput ? "The compiler's output is too large." : "";
}

// The compiler may run as another user. The folder above `box` keeps everybody else out.
absl::Status LayOut(const SourceFiles& files, const fs::path& box, Confinement confinement) {
  for (const auto& [name, text] : files) {
    RETURN_IF_ERROR(WriteFile(box / name, text));
    for (fs::path part = name; !part.empty(); part = part.parent_path())
      chmod((box / part).c_str(), 0777);
    // A build script may change the modes of its files.
    if (confinement == Confinement::kDropRoot)
      std::ignore = chown((box / name).c_str(), kNobody, kNobody);
  }
  chmod(box.c_str(), 0777);
  return absl::OkStatus();
}

bool IsDiskFull(const fs::path& folder, std::string_view compiler_output) {
  std::error_code error;
  return Contains(compiler_output, ErrnoText(ENOSPC)) &&
         fs::space(folder, error).available < kCompileFileBytes;
}

Limits LimitsFor(const Language& language, const RunLimits& limits, bool sanitized) {
  const int allowance = sanitized ? kSanitizerAllowance : 1;
  const double factor = limits.same_time_for_all_languages ? 1 : language.time_factor;
  return {.cpu_ms = static_cast<int64_t>(static_cast<double>(limits.time_ms) * factor) * allowance,
          .memory_kib = (limits.memory_mib * allowance + language.runtime_memory_mib) << 10,
          .file_bytes = std::max(Limits().file_bytes, (limits.output_mib + 1) << 20),
          .may_fork = limits.may_fork,
          .sanitized = sanitized,
          .output_bytes = static_cast<uint64_t>(limits.output_mib) << 20,
          .errors_are_output = limits.errors_are_output};
}

}  // namespace

struct Builder::Recipe {
  const Language& language;
  std::vector<std::string> command;  // Empty when the source runs as it is.
  std::string file;
  Source source;
  RunLimits limits;

  std::string Key() const {
    std::vector<std::string> parts = {command.empty() ? "" : ToolIdentity(command[0]),
                                      Join(command, "\n"), Join(language.environment, "\n"), file,
                                      Sha256(source.text)};
    for (const auto& [name, text] : source.beside) Extend(parts, {name, Sha256(text)});
    return Sha256(Join(parts, {"\0", 1}));
  }
};

absl::StatusOr<Built> Builder::Compile(const Recipe& recipe, const std::string& key,
                                       const CompileCache::Entry* header) {
  const RemovedLater box(FreshPath(work_));
  RETURN_IF_ERROR(LayOut(recipe.source.beside, box.path(), sandbox_.confinement()));
  RETURN_IF_ERROR(LayOut({{recipe.file, recipe.source.text}}, box.path(), sandbox_.confinement()));

  if (!recipe.command.empty()) {
    Job job = {.environment = recipe.language.environment,
               .system_paths = PathsForCompiling(recipe.language, recipe.command[0]),
               .mounts = {{box.path(), "/box", true}},
               .limits = {.cpu_ms = recipe.limits.compile_ms,
                          .memory_kib = recipe.limits.compile_mib << 10,
                          .threads = 512,
                          .file_bytes = kCompileFileBytes,
                          .may_fork = true}};
    job.folder = sandbox_.PathOf(job.mounts[0]);
    job.argv = Fill(recipe.command, {{"box", job.folder}});
    if (header != nullptr)
      job.argv.push_back("-I" +
                         sandbox_.PathOf(job.mounts.emplace_back(header->folder, "/header")));
    ASSIGN_OR_RETURN(const Execution run, Runner(sandbox_, job).Run(""));
    if (!run.Succeeded()) {
      const std::string output = run.errors + run.output;
      if (IsDiskFull(work_, output))
        return CannotWork("the disk that holds ", Printable(work_), " is full");
      const std::string limit = BrokenCompileLimit(run, output, job.limits);
      if (!limit.empty()) return Built{.compile_error = limit, .broke_a_limit = true};
      return Built{"It does not compile.", output};
    }
  }
  Built built;
  ASSIGN_OR_RETURN(built.files, cache_.Store(key, box.path()));
  return built;
}

// The compiler takes NAME.gch in place of NAME if it can, and else the stub leads to the real one.
absl::StatusOr<Built> Builder::PrecompileHeader(const Recipe& program) {
  const std::string& name = program.language.precompiled_header;
  Recipe recipe = {program.language,
                   {program.command.begin(), std::ranges::find(program.command, program.file)},
                   name,
                   {Cat("#include_next <", name, ">\n")}};
  if (IsOneOf("-pthread", program.command)) recipe.command.emplace_back("-pthread");
  Extend(recipe.command, {"-x", "c++-header", name, "-o", name + ".gch"});
  const std::lock_guard lock(header_mutex_);
  return FindOrCompile(recipe);
}

absl::StatusOr<Built> Builder::FindOrCompile(const Recipe& recipe) {
  const std::string key = recipe.Key();
  if (std::optional<CompileCache::Entry> cached = cache_.Find(key))
    return Built{.files = *std::move(cached)};
  return Compile(recipe, key, nullptr);
}

absl::StatusOr<fs::path> Builder::BuildSupport(const Language& language, const SupportFile& file) {
  Recipe recipe = {language, file.command, file.name, {file.text}};
  if (!recipe.command.empty()) {
    ASSIGN_OR_RETURN(const fs::path compiler, FindTool(language, language.compile.at(0)));
    recipe.command.insert(recipe.command.begin(), compiler);
  }
  const std::string name = Join(recipe.command, " ") + file.name;
  const std::lock_guard lock(support_mutex_);
  if (!supports_.contains(name)) {
    ASSIGN_OR_RETURN(Built built, FindOrCompile(recipe));
    if (!built.compile_error.empty()) {
      return CannotWork("the tools for ", language.name, " cannot build ", file.name,
                        "; check the package ", language.package, ": ",
                        Printable(Head(Trim(built.compiler_output), 3, 300)));
    }
    supports_[name] = std::move(built);
  }
  return supports_[name].files.folder;
}

// With --no-warm too, so that the very same program runs.
absl::Status Builder::LinkWithSupport(Recipe& recipe, bool runs_warm) {
  std::vector<SupportFile> files;
  if (runs_warm) files.push_back(WarmSupport(kNativeWarm));
  if (IsOneOf(kCoverageFlag, recipe.command)) files.push_back(CoverageSupport());
  for (const SupportFile& file : files) {
    ASSIGN_OR_RETURN(const fs::path folder, BuildSupport(recipe.language, file));
    recipe.command.push_back(Cat("crosscheck-", file.name, ".o"));
    ASSIGN_OR_RETURN(recipe.source.beside[recipe.command.back()],
                     ReadFile(folder / kSupportObject, 1));
  }
  if (runs_warm) recipe.command.emplace_back(kWarmLinkFlag);
  return absl::OkStatus();
}

WarmJob Builder::WarmJobOf(const Language& language, const Job& job) {
  if (!warm_ || language.warm.empty() || job.limits.sanitized || job.limits.may_fork)
    return nullptr;
  return [this, language, job](Warmth warmth) -> absl::StatusOr<Job> {
    if (warmth == Warmth::kForked && language.warm != kPythonWarm)
      return CannotWork(language.name, " cannot run forked");
    ASSIGN_OR_RETURN(const fs::path support, BuildSupport(language, WarmSupport(language.warm)));
    return AsWarmJob(job, language.warm, warmth, support, sandbox_);
  };
}

absl::StatusOr<Built> Builder::BuildWithFirstTool(const Language& language, const Source& source,
                                                  const RunLimits& limits) {
  const SourceNames names = NamesFor(language, source);
  Placeholders values = {{"source", names.file}};
  const bool sanitized = sanitize_ && !language.sanitize.empty();
  Recipe recipe = {language, Fill(sanitized ? language.sanitize : language.compile, values),
                   names.file, source, limits};
  if (const auto at = std::ranges::find(recipe.command, names.file); at != recipe.command.end()) {
    const std::vector<std::string> others = WordsForOtherFiles(language, source);
    recipe.command.insert(at + 1, others.begin(), others.end());
  }
  if (!recipe.command.empty()) {
    ASSIGN_OR_RETURN(recipe.command[0], FindTool(language, recipe.command[0]));
  }
  const bool is_native = language.warm == kNativeWarm && !sanitized;
  RETURN_IF_ERROR(LinkWithSupport(recipe, is_native));
  fs::path interpreter;
  if (!language.run[0].starts_with("{box}")) {
    ASSIGN_OR_RETURN(interpreter, FindTool(language, language.run[0]));
    interpreter = fs::weakly_canonical(interpreter);
  }

  Built built;
  const std::string key = recipe.Key();
  if (std::optional<CompileCache::Entry> cached = cache_.Find(key)) {
    built.files = *std::move(cached);
  } else {
    Built header;
    if (!language.precompiled_header.empty() &&
        Contains(source.text, language.precompiled_header)) {
      ASSIGN_OR_RETURN(header, PrecompileHeader(recipe));
    }
    ASSIGN_OR_RETURN(built,
                     Compile(recipe, key, header.files.lock.is_open() ? &header.files : nullptr));
    // The linker's message is clearer without our file.
    if (is_native && Contains(built.compiler_output, "warm_main")) {
      Language plain = language;
      plain.warm.clear();
      return BuildWithFirstTool(plain, source, limits);
    }
    if (!built.compile_error.empty()) return built;
  }

  const bool class_missing = IsOneOf("{main_class}", language.run) && names.main_class.empty();
  if (class_missing ||
      (interpreter.empty() &&
       !Exists(Fill(language.run[0], {{"box", built.files.folder}, {"source", recipe.file}})))) {
    return Built{"There is no entry point: the program needs a main function."};
  }
  Job& job = built.job;
  job.mounts = {{built.files.folder, "/box"}};
  values.insert({{"box", sandbox_.PathOf(job.mounts[0])},
                 {"main_class", names.main_class},
                 {"memory_mib", Cat(limits.memory_mib)}});
  job.argv = Fill(language.run, values);
  if (!interpreter.empty()) job.argv[0] = interpreter;
  job.environment = language.environment;
  job.environment.emplace_back("ONLINE_JUDGE=true");
  // Leaks are normal in contests, and looking for them needs ptrace.
  if (sanitized) job.environment.emplace_back("ASAN_OPTIONS=detect_leaks=0:print_legend=0");
  if (!language.is_static || sanitized) job.system_paths = PathsForRunning(language, interpreter);
  job.limits = LimitsFor(language, limits, sanitized);
  built.warm_job = WarmJobOf(language, job);
  built.is_native = is_native;
  return built;
}

absl::StatusOr<Built> Builder::Build(const Language& language, const std::string& source,
                                     const RunLimits& limits) {
  return BuildFiles(language, {source}, limits);
}

// What one of a command's alternatives cannot compile goes to the next.
absl::StatusOr<Built> Builder::BuildFiles(const Language& language, const Source& source,
                                          const RunLimits& limits) {
  ASSIGN_OR_RETURN(Built built, BuildWithFirstTool(language, source, limits));
  if (built.compile_error.empty()) return built;
  const std::optional<Language> next = WithNextCompiler(language);
  if (!next) return built;
  return BuildFiles(*next, source, limits);
}

absl::Status Builder::RunProbe(const Language& language) {
  const auto broken = [&](std::string_view output) {
    return CannotWork("the tools for ", language.name,
                      " fail on a trivial program; check the package ", language.package, ": ",
                      Printable(Head(Trim(output), 3, 300)));
  };
  ASSIGN_OR_RETURN(const Built built, Build(language, language.probe, {}));
  if (!built.compile_error.empty())
    return broken(built.compiler_output.empty() ? built.compile_error : built.compiler_output);
  ASSIGN_OR_RETURN(const Execution run, Runner(sandbox_, built.job).Run("41\n"));
  return run.Succeeded() && Trim(run.output) == "42" ? absl::OkStatus()
                                                     : broken(run.errors + run.output);
}

absl::Status Builder::SelfTest(const Language& language) {
  if (language.probe.empty()) return absl::OkStatus();
  const std::lock_guard lock(self_test_mutex_);
  if (!self_tests_.contains(language.name) || absl::IsCancelled(self_tests_[language.name]))
    self_tests_[language.name] = RunProbe(language);
  return self_tests_[language.name];
}

}  // namespace crosscheck
