#include "audit/audit.h"

#include "absl/time/clock.h"
#include "base/display.h"
#include "cli/output.h"
#include "cli/problem_options.h"
#include "cli/values.h"

namespace crosscheck {
namespace {

struct AuditArguments : RunArguments {
  std::vector<std::string> packages;
  std::optional<absl::Duration> time;
  std::optional<absl::Duration> time_limit;
  std::string save;
  std::vector<std::string> only;
  ToolchainOptions toolchain;
  StatedFiles stated;
};

absl::Status TakeChecks(const std::string& list, std::vector<std::string>& checks) {
  for (const std::string_view name : Split(list, ',')) {
    if (!IsOneOf(name, kAuditChecks)) return BadInput("expected some of ", Join(kAuditChecks, ","));
    checks.emplace_back(name);
  }
  return absl::OkStatus();
}

// Packages of one name are called by their paths.
fs::path FolderFor(const Problem& package, const fs::path& save) {
  return save / ReplaceAll(package.name, "/", "_");
}

absl::Status CheckSaveFolder(const fs::path& save, const std::vector<Problem>& packages) {
  for (const Problem& one : packages) {
    for (const char* ending : {"", ".all"}) {
      const fs::path folder = Cat(FolderFor(one, save), ending);
      const auto is_ours = [](const fs::path& entry) {
        return IsOneOf(entry.filename().native(), Words("data tests files problem.xml"));
      };
      if (!std::ranges::all_of(ListFolder(folder), is_ours))
        return BadInput("--save ", Printable(save), " would write into ", Printable(folder),
                        ", which holds other files");
    }
    for (const Problem& other : packages) {
      std::error_code error;
      const fs::path inside = fs::weakly_canonical(fs::absolute(FolderFor(one, save)), error)
                                  .lexically_relative(fs::canonical(other.folder.root, error));
      if (!inside.empty() && *inside.begin() != "..")
        return BadInput("--save ", Printable(save), " would write into ",
                        Printable(other.folder.shown_root), ", and `audit` changes no package");
    }
  }
  return PrepareToSave(save);
}

AuditOptions OptionsFor(const AuditArguments& arguments) {
  AuditOptions options = {.jobs = static_cast<int>(arguments.jobs), .seed = arguments.seed};
  for (const std::string_view check : kAuditChecks) {
    if (arguments.only.empty() || IsOneOf(check, arguments.only))
      options.checks.emplace_back(check);
  }
  for (const auto& [flag, value] :
       {std::pair{"--statement", arguments.stated.statement},
        {"--input-format", arguments.stated.input_format},
        {"--time-limit",
         arguments.time_limit ? absl::FormatDuration(*arguments.time_limit) : ""}}) {
    if (!value.empty()) Append(options.flags, " ", flag, " ", ShellWord(value));
  }
  return options;
}

absl::Status RunAudit(const AuditArguments& arguments, Results& results) {
  const absl::Time deadline = absl::Now() + arguments.time.value_or(absl::Minutes(5));
  RETURN_IF_ERROR(RefuseFlags({{"--corpus", !arguments.corpus.empty()}}, "a package"));
  std::vector<std::string> paths;
  for (const std::string& path : arguments.packages) {
    ASSIGN_OR_RETURN(const Subject* subject, Exists(path) ? nullptr : BuiltInOrPath(path));
    if (subject != nullptr)
      return BadInput(
          path, " is built in, and `audit` takes packages. `crosscheck export` makes one of it");
    if (!IsOneOf(path, paths)) paths.push_back(path);
  }
  ASSIGN_OR_RETURN(const std::unique_ptr<Toolchain> toolchain,
                   Toolchain::Open(arguments.toolchain));
  ASSIGN_OR_RETURN(std::vector<Problem> packages, ReadPackages(paths, *toolchain));
  if (arguments.stated.any() && packages.size() != 1) return BadInput(kStatedNeedsOnePackage);
  RETURN_IF_ERROR(AddStatedFiles(arguments.stated, packages[0]));
  if (!arguments.save.empty()) RETURN_IF_ERROR(CheckSaveFolder(arguments.save, packages));

  AuditOptions options = OptionsFor(arguments);
  results.run =
      Cat(Count(paths.size(), "package"), ", ", Join(options.checks, " "), Printable(options.flags),
          arguments.shard.count > 1 ? DescribeFiles("files", paths) : "");
  std::vector<size_t> ours;
  for (size_t i = 0; i < packages.size(); ++i) {
    if (arguments.shard.Owns(i)) ours.push_back(i);
  }
  AuditResult& result = results.body.emplace<AuditResult>();
  for (const size_t number : ours) {
    if (!arguments.save.empty()) options.save = FolderFor(packages[number], arguments.save);
    ProblemTask task(
        std::move(packages[number]), *toolchain,
        {.time_ms = absl::ToInt64Milliseconds(arguments.time_limit.value_or(absl::ZeroDuration())),
         .jobs = options.jobs,
         .seed = arguments.seed});
    const absl::Time now = absl::Now();
    result.problems.push_back(AuditPackage(
        task, options, now + (deadline - now) / (ours.size() - result.problems.size())));
    result.problems.back().number = number;
  }
  return absl::OkStatus();
}

}  // namespace

Command AuditCommand() {
  const auto arguments = std::make_shared<AuditArguments>();
  Option packages = Required(Repeated(
      {"PACKAGE", "", "Problem packages, as folders or zips", AddTo(arguments->packages)}));
  packages.may_be_path = true;
  return {
      "audit",
      "Find what is wrong with a package's checker, validator, tests, solutions and time limit",
      {"crosscheck audit problems/* --time 10m --html audit.html --save found",
       "crosscheck audit problems/stretch --only checker,validator"},
      Options{packages,
              {"--time", "TIME", "How long to take for all the packages together (default 5m)",
               Time(arguments->time)},
              {"--save", "DIR", "Write the findings as tests that can be copied into the packages",
               Text(arguments->save)},
              Repeated({"--only",
                        "CHECKS",
                        Cat("Only some of ", Join(kAuditChecks, ",")),
                        [arguments](const std::string& list) {
                          return TakeChecks(list, arguments->only);
                        },
                        {kAuditChecks.begin(), kAuditChecks.end()}}),
              {"--time-limit", "TIME", "CPU time for one test, in place of a package's own",
               Time(arguments->time_limit)}} +
          StatedOptions(arguments->stated) + ToolchainFlags(arguments->toolchain) +
          arguments->options(),
      [arguments] {
        return RunAndReport("audit", *arguments, arguments->packages,
                            std::bind_front(RunAudit, std::cref(*arguments)));
      }};
}

}  // namespace crosscheck
