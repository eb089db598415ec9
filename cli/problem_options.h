// How a command line names a problem: by a built-in name, as a package, or by loose programs.
#pragma once

#include "chess/harness/subject.h"
#include "cli/options.h"
#include "packages/loose/reader.h"
#include "packages/problem_task.h"

namespace crosscheck {

// A built-in name or a package. The value goes to `take`.
Option ProblemOperand(std::function<absl::Status(const std::string&)> take, bool required);

Option AllowCheckOption(bool& allow_check);
Option IgnoreCaseOption(bool& ignore_case);
Options ToolchainFlags(ToolchainOptions& toolchain);
Option NoWarmOption(ToolchainOptions& toolchain);

Option TestsOption(LoosePrograms& loose);
Option ValidatorOption(LoosePrograms& loose);
Options StatedOptions(StatedFiles& stated);
inline constexpr std::string_view kStatedNeedsOnePackage =
    "--statement and --input-format are for one package";

inline Domain DomainFor(bool allow_check) {
  return allow_check ? Domain::kWithImpossible : Domain::kLegal;
}

// A built-in name wins over a folder. Null for a path that exists, and an error for anything else.
absl::StatusOr<const Subject*> BuiltInOrPath(const std::string& name);

// `given` says for each flag whether the user gave it. It is an error if any was.
absl::Status RefuseFlags(const std::map<std::string_view, bool>& given,
                         std::string_view kind_of_problem);

// A built-in problem knows its own inputs.
absl::Status RefuseForBuiltIn(const StatedFiles& stated);

// All are read before any is run, so that every refusal comes at once. Each has a name of its own.
absl::StatusOr<std::vector<Problem>> ReadPackages(const std::vector<std::string>& paths,
                                                  const Toolchain& toolchain);

// A package, with what it needs to run its programs.
struct OpenedPackage {
  // With no path, `loose` is the problem. Otherwise only its stated files count.
  static absl::StatusOr<OpenedPackage> Open(const std::string& path, ToolchainOptions options,
                                            const LoosePrograms& loose = {});

  std::unique_ptr<Toolchain> toolchain;
  std::unique_ptr<ProblemTask> task;
};

// What `judge`, `stress`, `mutants` and `gen` need to know of a problem.
struct ProblemArguments {
  Options LooseOptions();
  Option CasesOption();
  Options LimitOptions();

  // All that can change a verdict, which shards must agree on. A digest of the files takes time.
  std::string Describe(const RunArguments& run, bool with_files) const;

  // Takes the problem off the front of `operands`, unless the loose programs are the problem.
  absl::Status TakeProblem(std::vector<std::string>& operands);

  absl::StatusOr<std::unique_ptr<Task>> OpenTask(const RunArguments& run,
                                                 Toolchain& toolchain) const;

  // The same, for a problem that is not built in.
  absl::StatusOr<std::unique_ptr<ProblemTask>> OpenProblem(const RunArguments& run,
                                                           Toolchain& toolchain) const;

  // The problem's own files, which no report may replace and on which shards must agree.
  std::vector<std::string> Files() const;

  std::string problem;  // Empty for loose programs.
  const Subject* subject = nullptr;
  LoosePrograms loose;
  std::optional<double> tolerance;
  uint64_t cases = 0;
  bool allow_check = false;
  bool ignore_case = false;
  std::optional<absl::Duration> time_limit;
  uint64_t memory_mib = 0;
  ToolchainOptions toolchain;
  std::string result_folder;
  bool judges = true;  // If not, it needs no time limit and no checker.
  bool hunts = false;  // It then needs no checker either, unless there is a reference.
};

}  // namespace crosscheck
