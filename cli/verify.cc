#include "chess/harness/verify.h"

#include "base/display.h"
#include "base/interrupt.h"
#include "chess/harness/catalogue.h"
#include "cli/output.h"
#include "cli/problem_options.h"
#include "cli/values.h"
#include "packages/verify_package.h"
#include "report/json.h"

namespace crosscheck {
namespace {

struct VerifyArguments : RunArguments {
  std::vector<std::string> problems;
  uint64_t cases = 0;
  std::string solver;
  std::optional<absl::Duration> time_limit;
  bool all_tests = true;
  bool rerun = false;
  ToolchainOptions toolchain;
  StatedFiles stated;
};

absl::Status VerifyBuiltIns(const VerifyArguments& arguments, const std::vector<std::string>& names,
                            Results& results) {
  ASSIGN_OR_RETURN(const std::vector<const Subject*> subjects, FindSubjects(names));
  ASSIGN_OR_RETURN(const Corpus corpus, LoadCorpus(arguments.corpus));
  for (const Subject* subject : subjects)
    RETURN_IF_ERROR(FindSolvers(*subject, arguments.solver).status());
  SweepOptions options = {
      .seed = arguments.seed, .jobs = static_cast<int>(arguments.jobs), .shard = arguments.shard};
  if (arguments.cases != 0) options.generated_cases = arguments.cases;

  results.run = Cat(options.generated_cases, " cases, ", corpus.size(), " corpus entries, solver ",
                    arguments.solver.empty() ? "all" : arguments.solver,
                    DescribeFiles("corpus", arguments.corpus));
  for (const Subject* subject : subjects) {
    Append(results.run, ", ", subject->name);
    if (!Interrupted())
      std::get<VerifyResult>(results.body)
          .problems.push_back(
              Verify(*subject, *FindSolvers(*subject, arguments.solver), corpus, options));
  }
  return absl::OkStatus();
}

absl::Status RunVerify(const VerifyArguments& arguments, Results& results) {
  std::vector<std::string> names;
  std::vector<std::string> paths;
  for (const std::string& problem : arguments.problems) {
    ASSIGN_OR_RETURN(const Subject* subject, BuiltInOrPath(problem));
    if (!IsOneOf(problem, paths)) (subject != nullptr ? names : paths).push_back(problem);
  }
  if (paths.empty()) return VerifyBuiltIns(arguments, names, results);
  ASSIGN_OR_RETURN(const std::unique_ptr<Toolchain> toolchain,
                   Toolchain::Open(arguments.toolchain));
  ASSIGN_OR_RETURN(std::vector<Problem> packages, ReadPackages(paths, *toolchain));
  if (arguments.stated.any()) {
    if (packages.size() != 1 || !names.empty()) return BadInput(kStatedNeedsOnePackage);
    RETURN_IF_ERROR(AddStatedFiles(arguments.stated, packages[0]));
    Append(results.run,
           DescribeFiles("stated", {arguments.stated.statement, arguments.stated.input_format}));
  }
  RETURN_IF_ERROR(names.empty() ? RefuseFlags({{"--cases", arguments.cases != 0},
                                               {"--solver", !arguments.solver.empty()},
                                               {"--corpus", !arguments.corpus.empty()}},
                                              "a package")
                                : VerifyBuiltIns(arguments, names, results));
  const ProblemOptions options = {
      .time_ms = absl::ToInt64Milliseconds(arguments.time_limit.value_or(absl::ZeroDuration())),
      .jobs = static_cast<int>(arguments.jobs)};
  Append(results.run, results.run.empty() ? "" : ", ", Count(paths.size(), "package"),
         options.time_ms == 0 ? "" : Cat(", ", options.time_ms, " ms"),
         arguments.all_tests ? ", all tests" : "");
  paths.push_back(SettingsFile(arguments.toolchain.settings));
  if (arguments.shard.count > 1) results.run += DescribeFiles("files", paths);
  const ReuseOptions reuse = {
      {"", DescribeFiles("settings", {paths.back(), arguments.stated.input_format}), GradedToJson,
       GradedFromJson},
      arguments.rerun};
  for (Problem& package : packages) {
    if (Interrupted()) break;
    ProblemTask task(std::move(package), *toolchain, options);
    std::get<VerifyResult>(results.body)
        .problems.push_back(
            VerifyPackage(task, options.jobs, arguments.shard, arguments.all_tests, reuse));
  }
  return absl::OkStatus();
}

}  // namespace

Command VerifyCommand() {
  const auto arguments = std::make_shared<VerifyArguments>();
  Option problems = BuiltInsOperand(arguments->problems);
  problems.help += " of those. Or problem packages, as folders or zips";
  problems.may_be_path = true;
  return {
      "verify",
      "Cross-check the solvers against their references, or a package against itself",
      {"crosscheck verify", "crosscheck verify queens --cases 100000000 --seed 7",
       "crosscheck verify sacrifice --solver ignores-defence",
       "crosscheck verify problems/* --junit results.xml"},
      Options{
          problems,
          {"--cases", "N",
           "Generated cases for a problem too large to enumerate (default 10,000,000)",
           Number(arguments->cases, 1, uint64_t{1} << 50)},
          SolverOption(arguments->solver, "Check only this back end, or a known mistake"),
          {"--time-limit", "TIME", "CPU time for one test, in place of a package's own",
           Time(arguments->time_limit)},
          {"--all-tests", "",
           "Go on with a package's slow submissions, however often they time out (the default)",
           Switch(arguments->all_tests)},
          {"--rerun", "", "Also run what held in an earlier run of a package, and has not changed",
           Switch(arguments->rerun)},
          {"--lazy", "", "Stop a package's slow submission once its time-outs add up to 8 s",
           [arguments](const std::string&) {
             arguments->all_tests = false;
             return absl::OkStatus();
           }}} +
          StatedOptions(arguments->stated) + ToolchainFlags(arguments->toolchain) +
          arguments->options(),
      [arguments] {
        return RunAndReport("verify", *arguments, arguments->problems,
                            std::bind_front(RunVerify, std::cref(*arguments)));
      }};
}

}  // namespace crosscheck
