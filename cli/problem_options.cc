#include "cli/problem_options.h"

#include <set>

#include "base/display.h"
#include "base/parallel.h"
#include "chess/harness/catalogue.h"
#include "chess/task/chess_task.h"
#include "cli/values.h"
#include "grading/result_folder.h"
#include "packages/any/reader.h"
#include "toolchain/tools.h"

namespace crosscheck {
namespace {

RunLimits LimitsOr(const ProblemArguments& given, int64_t time_ms, int64_t memory_mib) {
  return {given.time_limit ? absl::ToInt64Milliseconds(*given.time_limit) : time_ms,
          given.memory_mib != 0 ? static_cast<int64_t>(given.memory_mib) : memory_mib};
}

}  // namespace

Option ProblemOperand(std::function<absl::Status(const std::string&)> take, bool required) {
  return {.name = "PROBLEM",
          .help = Cat("One of ", Join(SubjectNames(), ", "),
                      ", or a problem package as a folder or a zip",
                      required ? "" : "; left out with --statement, --input-format or --reference"),
          .take = std::move(take),
          .words = SubjectNames(),
          .required = required,
          .may_be_path = true};
}

Option AllowCheckOption(bool& allow_check) {
  return {"--allow-check", "", "Include positions in which Black is already in check",
          Switch(allow_check)};
}

Option IgnoreCaseOption(bool& ignore_case) {
  return {"--ignore-case", "", "Accept answers in any letter case", Switch(ignore_case)};
}

Options ToolchainFlags(ToolchainOptions& toolchain) {
  return {
      {"--settings", "FILE",
       "Languages to add or change (default: crosscheck/settings.json in the XDG config folder)",
       Text(toolchain.settings)},
      {"--no-sandbox", "", "Run programs unconfined; only for code that you trust",
       Switch(toolchain.no_sandbox)}};
}

Option NoWarmOption(ToolchainOptions& toolchain) {
  return {"--no-warm", "", "Start a fresh process for every input", Switch(toolchain.no_warm)};
}

Option TestsOption(LoosePrograms& loose) {
  return {"--tests", "DIR",
          "A folder or an archive of tests, or a file from Competitive Companion or cph. They also "
          "serve as examples",
          Text(loose.tests)};
}

Option ValidatorOption(LoosePrograms& loose) {
  return {"--validator", "FILE",
          "A program that reads an input, and exits 0 or 42 if it is valid, or a .ctd script",
          Text(loose.validator)};
}

absl::Status RefuseForBuiltIn(const StatedFiles& stated) {
  return RefuseFlags({{"--statement", !stated.statement.empty()},
                      {"--input-format", !stated.input_format.empty()}},
                     "a built-in problem");
}

Options StatedOptions(StatedFiles& stated) {
  return {{"--statement", "FILE",
           "The problem's text, pasted or as Markdown, LaTeX or HTML. It gives samples, bounds and "
           "limits",
           Text(stated.statement)},
          {"--input-format", "FILE",
           "Which inputs are valid, as `infer` prints it. It wins over a statement",
           Text(stated.input_format)}};
}

absl::StatusOr<const Subject*> BuiltInOrPath(const std::string& name) {
  absl::StatusOr<const Subject*> subject = FindSubject(name);
  if (subject.ok()) return subject;
  if (Exists(name)) return nullptr;
  return BadInput(MessageOf(subject.status()), ", and there is no package at that path");
}

absl::Status RefuseFlags(const std::map<std::string_view, bool>& given,
                         std::string_view kind_of_problem) {
  for (const auto& [flag, was_given] : given) {
    if (was_given) return BadInput(flag, " does not apply to ", kind_of_problem);
  }
  return absl::OkStatus();
}

absl::StatusOr<std::vector<Problem>> ReadPackages(const std::vector<std::string>& paths,
                                                  const Toolchain& toolchain) {
  std::vector<Problem> packages;
  std::vector<std::string> refusals;
  for (const std::string& path : paths) {
    absl::StatusOr<Problem> package = ReadPackage(path, toolchain);
    if (absl::IsInvalidArgument(package.status())) {
      refusals.push_back(MessageOf(package.status()));
      continue;
    }
    ASSIGN_OR_RETURN(packages.emplace_back(), std::move(package));
  }
  if (!refusals.empty()) return BadInput(Join(refusals, "\n"));
  // Results are merged by name.
  std::multiset<std::string> names;
  for (const Problem& package : packages) names.insert(package.name);
  for (Problem& package : packages) {
    if (names.count(package.name) > 1) package.name = package.folder.shown_root;
  }
  return packages;
}

absl::StatusOr<OpenedPackage> OpenedPackage::Open(const std::string& path, ToolchainOptions options,
                                                  const LoosePrograms& loose) {
  // No program runs then, so this must work where there is no sandbox.
  options.no_sandbox |= path.empty() && loose.validator.empty();
  ASSIGN_OR_RETURN(std::unique_ptr<Toolchain> toolchain, Toolchain::Open(options));
  ASSIGN_OR_RETURN(Problem package, path.empty() ? ReadLooseProblem(loose, *toolchain)
                                                 : ReadPackage(path, *toolchain));
  if (!path.empty()) RETURN_IF_ERROR(AddStatedFiles(loose.stated, package));
  auto task = std::make_unique<ProblemTask>(std::move(package), *toolchain,
                                            ProblemOptions{.jobs = CoreCount()});
  return OpenedPackage{std::move(toolchain), std::move(task)};
}

Options ProblemArguments::LooseOptions() {
  const auto take_tolerance = [this](const std::string& value) {
    tolerance = ParseNumber(value);
    return tolerance >= 0 && tolerance < 1 ? absl::OkStatus()
                                           : BadInput("a number below 1, such as 1e-6");
  };
  // A path may have spaces, so the longest start that exists is the file.
  const auto take_generator = [this](const std::string& value) {
    size_t end = value.size();
    while (end != std::string::npos && end > 0 && !Exists(value.substr(0, end)))
      end = value.rfind(' ', end - 1);
    loose.generator = value.substr(0, end == 0 ? value.size() : end);
    loose.generator_arguments = Strings(std::string_view(value).substr(loose.generator.size()));
    return value.empty() ? BadInput("a file") : absl::OkStatus();
  };
  return StatedOptions(loose.stated) +
         Options{
             {"--reference", "FILE", "Your own problem: a program whose output is the right answer",
              Text(loose.reference)},
             {"--generator", "FILE",
              "A program that prints one input, with any arguments: 'gen.py 10'. A seed comes "
              "last, or replaces {seed}",
              take_generator},
             TestsOption(loose),
             ValidatorOption(loose),
             {"--checker", "FILE", "A program with testlib's arguments and exit codes",
              Text(loose.checker)},
             {"--interactor", "FILE",
              "A program that talks with the submission, with testlib's arguments and exit codes",
              Text(loose.interactor)},
             {"--tolerance", "X", "Numbers may differ by X, absolute or relative", take_tolerance}};
}

Option ProblemArguments::CasesOption() {
  return {"--cases", "N",
          "Distinct positions to run (default: all of them, or 500 for queens), or runs of the "
          "generator or made-up inputs (default 200)",
          Number(cases, 1, 1'000'000)};
}

Options ProblemArguments::LimitOptions() {
  return {
      AllowCheckOption(allow_check),
      {"--time-limit", "TIME",
       "CPU time for one input before any language factor, such as 2s or 500ms (default: "
       "the problem's)",
       Time(time_limit)},
      {"--memory-limit", "SIZE",
       "Such as 256M or 1G; a bare number is MiB (default: the problem's)", Mebibytes(memory_mib)},
      IgnoreCaseOption(ignore_case)};
}

std::string ProblemArguments::Describe(const RunArguments& run, bool with_files) const {
  std::string text;
  const auto add = [&](bool given, const auto&... pieces) {
    if (given) Append(text, ", ", pieces...);
  };
  add(time_limit.has_value(), absl::FormatDuration(time_limit.value_or(absl::ZeroDuration())));
  add(memory_mib != 0, memory_mib, " MiB");
  add(cases != 0, cases, " cases");
  add(allow_check, "allow-check");
  add(ignore_case, "ignore-case");
  add(tolerance.has_value(), "tolerance ", tolerance.value_or(0));
  add(toolchain.sanitize, "sanitize");
  add(!loose.generator_arguments.empty(), "generator ",
      Printable(Join(loose.generator_arguments, " ")));
  if (!with_files) return text;
  return Cat(text, DescribeFiles("problem and settings", Files()),
             DescribeFiles("corpus", run.corpus));
}

absl::Status ProblemArguments::TakeProblem(std::vector<std::string>& operands) {
  const std::string first = operands.empty() ? "" : operands.front();
  const bool names_a_problem = FindSubject(first).ok() || IsPackageFolder(first);
  const bool has_programs = tolerance || !(loose.reference + loose.generator + loose.validator +
                                           loose.checker + loose.interactor)
                                              .empty();
  if (has_programs && names_a_problem && !first.empty()) {
    return BadInput(Printable(first),
                    " is a problem, and so are --reference and its kin; give one or the other",
                    FindSubject(first).ok() ? Cat(", or write ./", first, " for a file") : "");
  }
  // A package in an archive has a submission after it.
  const bool may_be_package =
      names_a_problem || (loose.tests.empty() && operands.size() > (judges ? 1 : 0) &&
                          IsOneOf(Lower(fs::path(first).extension().native()), Words(".zip .kpp")));
  if (has_programs || ((!loose.tests.empty() || loose.stated.any()) && !may_be_package &&
                       (first.empty() || Exists(first)))) {
    loose.submission = first;
    return absl::OkStatus();
  }
  if (operands.empty()) return BadInput("PROBLEM is required, or else --reference FILE");
  problem = first;
  operands.erase(operands.begin());
  ASSIGN_OR_RETURN(subject, BuiltInOrPath(problem));
  return absl::OkStatus();
}

absl::StatusOr<std::unique_ptr<Task>> ProblemArguments::OpenTask(const RunArguments& run,
                                                                 Toolchain& toolchain) const {
  if (subject == nullptr) return OpenProblem(run, toolchain);
  RETURN_IF_ERROR(RefuseForBuiltIn(loose.stated));
  ASSIGN_OR_RETURN(Corpus corpus, LoadCorpus(run.corpus));
  return std::make_unique<ChessTask>(
      *subject, std::move(corpus),
      ChessOptions{{run.seed, cases, DomainFor(allow_check)},
                   ignore_case,
                   LimitsOr(*this, subject->time_limit_ms, subject->memory_limit_mib),
                   loose.tests,
                   static_cast<int>(run.jobs)});
}

absl::StatusOr<std::unique_ptr<ProblemTask>> ProblemArguments::OpenProblem(
    const RunArguments& run, Toolchain& toolchain) const {
  RETURN_IF_ERROR(RefuseFlags({{"--allow-check", allow_check}, {"--corpus", !run.corpus.empty()}},
                              "a problem that is not built in"));
  const RunLimits given = LimitsOr(*this, 0, 0);
  ProblemOptions options = {given.time_ms, given.memory_mib, static_cast<int>(run.jobs), run.seed};
  if (cases != 0) options.generator_runs = cases;
  if (problem.empty()) {
    const bool compares = loose.checker.empty() && loose.interactor.empty();
    RETURN_IF_ERROR(RefuseFlags(
        {{"--tolerance", tolerance && !compares}, {"--ignore-case", ignore_case && !compares}},
        loose.checker.empty() ? "an interactive problem" : "a problem with a checker"));
    ASSIGN_OR_RETURN(Problem programs, ReadLooseProblem(loose, toolchain));
    if (judges && !(hunts && loose.reference.empty()) && loose.checker.empty() &&
        !programs.several_answers.empty())
      return BadInput(Printable(loose.stated.statement), " allows several right answers (\"",
                      programs.several_answers,
                      "\"), so give --checker FILE. To compare outputs as they are, give --tests "
                      "and the --input-format that `infer` prints");
    Comparison& comparison = programs.checkers.comparison;
    comparison.case_sensitive &= !ignore_case;
    if (tolerance) comparison.absolute_tolerance = comparison.relative_tolerance = tolerance;
    return std::make_unique<ProblemTask>(std::move(programs), toolchain, options);
  }
  RETURN_IF_ERROR(RefuseFlags({{"--cases", cases != 0 && (judges || !loose.stated.any())},
                               {"--tests", !loose.tests.empty()},
                               {"--ignore-case", ignore_case}},
                              "a package"));
  ASSIGN_OR_RETURN(Problem package, ReadPackage(problem, toolchain));
  RETURN_IF_ERROR(package.CheckComplete());
  RETURN_IF_ERROR(AddStatedFiles(loose.stated, package));
  if (judges && given.time_ms == 0 && !package.time.conflict.empty())
    return BadInput(package.time.conflict);
  // The file's name takes a digest of the whole package.
  if (!result_folder.empty() && given.time_ms == 0 && package.rules.limits.time_ms == 0) {
    std::string basis = Cat(Version(), Describe(run, true));
    for (const JurySubmission& example : package.submissions) {
      if (example.program.cannot_run.empty())
        basis += ToolchainIdentity(*example.program.submission.language);
    }
    options.time_limit_file = ResultFolder::TimeLimitFile(result_folder, basis);
  }
  auto task = std::make_unique<ProblemTask>(std::move(package), toolchain, options);
  RETURN_IF_ERROR(task->Prepare());
  return task;
}

std::vector<std::string> ProblemArguments::Files() const {
  std::vector<std::string> files = {subject == nullptr ? problem : "",
                                    loose.reference,
                                    loose.generator,
                                    loose.validator,
                                    loose.checker,
                                    loose.interactor,
                                    loose.tests,
                                    loose.stated.statement,
                                    loose.stated.input_format,
                                    SettingsFile(toolchain.settings)};
  std::erase(files, "");
  return files;
}

}  // namespace crosscheck
