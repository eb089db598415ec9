#include <cstdlib>

#include "base/display.h"
#include "base/sha256.h"
#include "cli/output.h"
#include "cli/problem_options.h"
#include "cli/values.h"
#include "fuzz/campaign.h"
#include "fuzz/package_target.h"
#include "fuzz/replay.h"
#include "fuzz/upkeep.h"
#include "report/json.h"

namespace crosscheck {
namespace {

struct FuzzArguments : RunArguments {
  std::vector<std::string> targets;
  std::string solver;
  std::string folder;
  std::optional<absl::Duration> time;
  bool list = false;
  bool minimise = false;
  std::vector<std::string> replay;
  std::vector<std::string> merge;
  std::string promote;
  ToolchainOptions toolchain;
  StatedFiles stated;

  fs::path campaign() const { return folder.empty() ? "crosscheck-campaign" : folder; }
};

std::vector<std::string> NamesOf(const std::vector<Target>& targets) {
  return Mapped(targets, &Target::name);
}

// What is stored of a package knows where the package is, so only a new run has to name it.
absl::Status AddStoredPackages(const FuzzArguments& arguments, std::vector<Target>& targets) {
  std::vector<std::string> stored = arguments.replay;
  if (!arguments.promote.empty()) stored.push_back(arguments.promote);
  if (arguments.minimise || !arguments.merge.empty()) stored.push_back(arguments.campaign());
  Extend(stored, arguments.merge);
  for (const std::string& path : stored) {
    for (const TargetFolder& folder : PackageFoldersAt(path)) {
      ASSIGN_OR_RETURN(const std::string package, ReadFile(folder.package_note(), 1));
      Target target = TargetFor(std::make_shared<PackageTarget>(package, arguments.toolchain));
      target.name = folder.root.filename();
      if (!IsOneOf(target.name, NamesOf(targets))) targets.push_back(std::move(target));
    }
  }
  return absl::OkStatus();
}

// A built-in name wins over a folder.
absl::StatusOr<std::vector<Target>> ChooseTargets(const FuzzArguments& arguments) {
  std::vector<std::string> names;
  std::vector<Target> targets;
  for (const std::string& operand : arguments.targets) {
    if (FindTargets({operand}).ok() || !Exists(operand)) {
      names.push_back(operand);
      continue;
    }
    Target target =
        TargetFor(std::make_shared<PackageTarget>(operand, arguments.toolchain, arguments.stated));
    if (IsOneOf(target.name, NamesOf(targets)))
      return BadInput("two packages are called ", target.name, "; give each a campaign of its own");
    targets.push_back(std::move(target));
  }
  if (arguments.stated.any() && (targets.size() != 1 || !names.empty()))
    return BadInput(kStatedNeedsOnePackage);
  if (names.empty() && !targets.empty()) {
    RETURN_IF_ERROR(RefuseFlags(
        {{"--solver", !arguments.solver.empty()}, {"--corpus", !arguments.corpus.empty()}},
        "a package"));
    return targets;
  }
  ASSIGN_OR_RETURN(const std::vector<Target> built_in, FindTargets(names, arguments.solver));
  targets.insert(targets.begin(), built_in.begin(), built_in.end());
  if (arguments.targets.empty()) RETURN_IF_ERROR(AddStoredPackages(arguments, targets));
  return targets;
}

absl::StatusOr<int> PrintPromoted(const FuzzArguments& arguments, const fs::path& file) {
  return PrintAndExit(arguments.json ? FieldsToJson({{"file", file.native()}})
                                     : Cat(Printable(file), "\n"));
}

absl::StatusOr<int> RunPromote(const FuzzArguments& arguments, const std::vector<Target>& targets) {
  const std::string& finding = arguments.promote;
  const FuzzFinding stored = LoadFinding(finding).value_or(FuzzFinding());
  if (const auto target = std::ranges::find(targets, stored.target, &Target::name);
      target != targets.end() && target->package) {
    ASSIGN_OR_RETURN(const std::string input, LoadInput(stored));
    ASSIGN_OR_RETURN(const auto promoted,
                     target->package->Promote(Cat("fuzz-", Sha256(input).substr(0, 8)), input));
    if (!promoted.warning.empty()) Complain("crosscheck: " + promoted.warning);
    return PrintPromoted(arguments, promoted.input);
  }
  // The launcher sets it.
  const char* checkout = std::getenv("CROSSCHECK_CHECKOUT");
  if (arguments.corpus.empty() && checkout == nullptr)
    return BadInput("--promote needs --corpus DIR, the folder of your own corpus");
  ASSIGN_OR_RETURN(const fs::path file,
                   Promote(finding, arguments.corpus.empty() ? fs::path(checkout) / "corpus"
                                                             : fs::path(arguments.corpus.front())));
  return PrintPromoted(arguments, file);
}

absl::StatusOr<FuzzResult> RunOnCampaign(const FuzzArguments& arguments,
                                         const std::vector<Target>& targets) {
  using enum CampaignFolder::IfMissing;
  const bool only_minimise = arguments.minimise && arguments.merge.empty();
  for (const std::string& source : arguments.merge)
    RETURN_IF_ERROR(CampaignFolder::Open(source, kFail).status());
  ASSIGN_OR_RETURN(const CampaignFolder campaign,
                   CampaignFolder::Open(arguments.campaign(), only_minimise ? kFail : kCreate));
  if (!arguments.minimise && arguments.merge.empty()) {
    return RunCampaign(campaign, targets,
                       {arguments.time.value_or(absl::Minutes(10)), arguments.seed,
                        static_cast<int>(arguments.jobs), arguments.shard, arguments.corpus});
  }
  for (const std::string& source : arguments.merge)
    RETURN_IF_ERROR(MergeCampaign(source, campaign));
  if (arguments.minimise) RETURN_IF_ERROR(MinimiseCorpus(campaign, targets));
  return Summarise(campaign, targets);
}

absl::StatusOr<int> RunFuzz(const FuzzArguments& arguments) {
  ASSIGN_OR_RETURN(const std::vector<Target> targets, ChooseTargets(arguments));
  const std::array chosen = {arguments.list, !arguments.promote.empty(), !arguments.replay.empty(),
                             arguments.minimise || !arguments.merge.empty(),
                             arguments.time.has_value()};
  if (std::ranges::count(chosen, true) > 1)
    return BadInput(
        "give only one of --time, --list, --promote, --replay and --merge or --minimize");
  if (arguments.list)
    return PrintAndExit(arguments.json ? FieldsToJson({{"names", NamesOf(targets)}})
                                       : Join(NamesOf(targets), "\n") + "\n");
  if (!arguments.promote.empty()) return RunPromote(arguments, targets);
  return RunAndReport("fuzz", arguments, arguments.replay, [&](Results& results) {
    results.run = Cat(Join(NamesOf(targets), ", "), arguments.solver.empty() ? "" : ", solver ",
                      arguments.solver, DescribeFiles("corpus", arguments.corpus));
    ASSIGN_OR_RETURN(results.body, arguments.replay.empty() ? RunOnCampaign(arguments, targets)
                                                            : Replay(arguments.replay, targets));
    return absl::OkStatus();
  });
}

}  // namespace

Command FuzzCommand() {
  const auto arguments = std::make_shared<FuzzArguments>();
  return {
      "fuzz",
      "Run or resume a libFuzzer campaign",
      {"crosscheck fuzz --time 10m --dir campaign",
       "crosscheck fuzz problems/stretch --time 10m --dir campaign",
       "crosscheck fuzz --replay campaign/queens/findings/SIGNATURE",
       "crosscheck fuzz --promote campaign/queens/findings/SIGNATURE --corpus my-corpus",
       "crosscheck fuzz --dir all --merge monday --merge tuesday --minimize"},
      Options{
          {"TARGET", "", "Built-in targets or problem packages; by default all that are built in",
           AddTo(arguments->targets), NamesOf(AllTargets()), false, true, true},
          {"--time", "TIME", "The budget for the whole run (default 10m)", Time(arguments->time)},
          {"--dir", "DIR", "The campaign folder (default crosscheck-campaign)",
           Text(arguments->folder)},
          {"--list", "", "Print the targets, one a line", Switch(arguments->list)},
          Repeated({"--replay", "PATH",
                    "Run a finding, a campaign, or raw inputs for one TARGET, and change nothing",
                    AddTo(arguments->replay)}),
          {"--promote", "PATH",
           "Make a finding a regression test: of its package, in --corpus DIR, or in the "
           "checkout's corpus",
           Text(arguments->promote)},
          Repeated({"--merge", "DIR", "Add another campaign to this one", AddTo(arguments->merge)}),
          {"--minimize,--minimise", "", "Drop the corpus files that add no coverage",
           Switch(arguments->minimise)},
          SolverOption(arguments->solver, "Fuzz only this back end, or a known mistake"),
          NoWarmOption(arguments->toolchain)} +
          StatedOptions(arguments->stated) + ToolchainFlags(arguments->toolchain) +
          arguments->options(),
      [arguments] { return RunFuzz(*arguments); }};
}

}  // namespace crosscheck
