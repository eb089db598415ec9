#include "fuzz/target.h"

#include <cstring>

#include "absl/strings/ascii.h"
#include "base/display.h"
#include "base/helpers.h"
#include "chess/harness/catalogue.h"
#include "fuzz/package_target.h"

namespace crosscheck {
namespace {

constexpr uint64_t kUsualMaxLength = 512;

}  // namespace

std::vector<Target> AllTargets() {
  std::vector<Target> targets;
  for (const Subject* subject : AllSubjects())
    targets.push_back({std::string(subject->name), subject});
  for (const Subject* subject : AllSubjects()) targets.push_back({Cat(subject->name, "_input")});
  Extend(targets, {{"output"},
                   {"corpus"},
                   {.name = "inference", .costs_vary = true},
                   {"input_format"},
                   {"checktestdata"},
                   {.name = "statement", .costs_vary = true}});
  return targets;
}

Target TargetFor(std::shared_ptr<PackageTarget> package) {
  const fs::path& path = package->path();
  std::string name = IsFolder(path) ? (path / "").parent_path().filename() : path.stem();
  // It becomes part of a signature, and of commands that users copy.
  std::ranges::replace_if(name, [](char c) { return !absl::ascii_isalnum(c) && c != '-'; }, '_');
  if (name.empty() || name[0] == '-' || FindTargets({name}).ok()) name = "package-" + name;
  // Each of its solutions has a time limit of its own.
  return {.name = name,
          .timeout = absl::Minutes(2),
          .package = std::move(package),
          .program = "fuzz/package_fuzzer"};
}

absl::StatusOr<std::vector<Target>> FindTargets(const std::vector<std::string>& names,
                                                const std::string& solver) {
  const std::vector<Target> all = AllTargets();
  std::vector<Target> targets = names.empty() ? all : std::vector<Target>();
  for (const std::string& name : names) {
    const absl::StatusOr<const Subject*> subject = FindSubject(name);
    const auto target =
        std::ranges::find(all, subject.ok() ? std::string((*subject)->name) : name, &Target::name);
    if (target == all.end())
      return BadInput("unknown fuzz target ", Quoted(name),
                      "; `crosscheck fuzz --list` prints them");
    if (std::ranges::count(targets, target->name, &Target::name) == 0) targets.push_back(*target);
  }
  bool aimed = solver.empty();
  for (Target& target : targets) {
    if (target.subject == nullptr || !FindSolvers(*target.subject, solver).ok()) continue;
    target.solver = solver;
    aimed = true;
  }
  if (!aimed)
    return BadInput("none of these targets has a back end or known mistake called ",
                    Quoted(solver));
  return targets;
}

absl::StatusOr<Launch> FuzzerLaunch(const Target& target, const fs::path& counters,
                                    const std::vector<std::string>& arguments) {
  ASSIGN_OR_RETURN(const fs::path program, FindHelper(target.program));
  ASSIGN_OR_RETURN(const fs::path dictionary,
                   FindHelper(target.subject != nullptr ? "fuzz/dictionaries/cases.dict"
                                                        : "fuzz/dictionaries/text.dict"));
  Launch launch = {
      .argv = {program, Cat("-dict=", dictionary),
               Cat("-timeout=", absl::ToInt64Seconds(target.timeout)),
               Cat("-max_len=", kUsualMaxLength), "-report_slow_units=3600", "-print_funcs=0",
               "-verbosity=0"},
      .environment = {Cat(kTargetVariable, "=", target.name), Cat(kCountersVariable, "=", counters),
                      Cat(kSolverVariable, "=", target.solver),
                      "UBSAN_OPTIONS=print_stacktrace=1:report_error_type=1"}};
  // Short inputs first, which libFuzzer gives up by default in a program with a mutator of its own.
  if (target.subject != nullptr) launch.argv.emplace_back("-len_control=100");
  if (target.costs_vary) launch.argv.emplace_back("-entropic_scale_per_exec_time=1");
  Extend(launch.argv, arguments);
  if (!target.package) return launch;
  ASSIGN_OR_RETURN(const std::vector<std::string> package, target.package->Environment());
  Extend(launch.environment, package);
  return launch;
}

std::string MaxLengthFlag(const fs::path& corpus, const Target& target) {
  uint64_t longest = target.package ? PackageTarget::kLongestInput : kUsualMaxLength;
  for (const fs::path& file : FilesUnder(corpus)) longest = std::max(longest, FileSize(file));
  return Cat("-max_len=", longest);
}

// Real zeros, not a hole, so that a full disk is met here and not inside the target.
absl::Status CreateCounters(const fs::path& file) {
  return WriteFile(file, std::string(sizeof(Counters), '\0'));
}

Counters ReadCounters(const fs::path& file) {
  Counters counters;
  const std::string bytes = ReadFile(file, 1).value_or("");
  if (bytes.size() == sizeof counters) std::memcpy(&counters, bytes.data(), sizeof counters);
  return counters;
}

}  // namespace crosscheck
