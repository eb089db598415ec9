#include <cstdlib>

#include "base/display.h"
#include "cli/output.h"
#include "cli/values.h"
#include "fuzz/campaign.h"
#include "fuzz/replay.h"
#include "fuzz/upkeep.h"
#include "report/json.h"

namespace crosscheck {
namespace {

struct Arguments : RunArguments {
  std::vector<std::string> targets;
  std::string solver;
  std::string folder;
  std::optional<absl::Duration> time;
  bool list = false;
  bool minimise = false;
  std::vector<std::string> replay;
  std::vector<std::string> merge;
  std::string promote;
};

std::vector<std::string> NamesOf(const std::vector<Target>& targets) {
  std::vector<std::string> names(targets.size());
  std::ranges::transform(targets, names.begin(), &Target::name);
  return names;
}

absl::StatusOr<int> RunPromote(const Arguments& arguments, const std::string& finding) {
  // The launcher sets it.
  const char* checkout = std::getenv("CROSSCHECK_CHECKOUT");
  if (arguments.corpus.empty() && checkout == nullptr)
    return BadInput("--promote needs --corpus DIR, the folder of your own corpus");
  ASSIGN_OR_RETURN(const fs::path file,
                   Promote(finding, arguments.corpus.empty() ? fs::path(checkout) / "corpus"
                                                             : fs::path(arguments.corpus.front())));
  return PrintAndExit(arguments.json ? FieldsToJson({{"file", file.native()}})
                                     : Cat(Printable(file.native()), "\n"));
}

absl::StatusOr<FuzzResult> RunOnCampaign(const Arguments& arguments,
                                         const std::vector<Target>& targets) {
  using enum CampaignFolder::IfMissing;
  const bool only_minimise = arguments.minimise && arguments.merge.empty();
  for (const std::string& source : arguments.merge)
    RETURN_IF_ERROR(CampaignFolder::Open(source, kFail).status());
  ASSIGN_OR_RETURN(
      const CampaignFolder campaign,
      CampaignFolder::Open(arguments.folder.empty() ? "crosscheck-campaign" : arguments.folder,
                           only_minimise ? kFail : kCreate));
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

absl::StatusOr<int> Run(const Arguments& arguments) {
  ASSIGN_OR_RETURN(const std::vector<Target> targets,
                   FindTargets(arguments.targets, arguments.solver));
  const std::array chosen = {arguments.list, !arguments.promote.empty(), !arguments.replay.empty(),
                             arguments.minimise || !arguments.merge.empty(),
                             arguments.time.has_value()};
  if (std::ranges::count(chosen, true) > 1)
    return BadInput(
        "give only one of --time, --list, --promote, --replay and --merge or --minimize");
  if (arguments.list)
    return PrintAndExit(arguments.json ? FieldsToJson({{"names", NamesOf(targets)}})
                                       : Join(NamesOf(targets), "\n") + "\n");
  if (!arguments.promote.empty()) return RunPromote(arguments, arguments.promote);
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
  const auto arguments = std::make_shared<Arguments>();
  return {
      "fuzz",
      "Run or resume a libFuzzer campaign",
      {"crosscheck fuzz --time 10m --dir campaign",
       "crosscheck fuzz --replay campaign/queens/findings/SIGNATURE",
       "crosscheck fuzz --promote campaign/queens/findings/SIGNATURE --corpus my-corpus",
       "crosscheck fuzz --dir all --merge monday --merge tuesday --minimize"},
      Options{
          {"TARGET", "", "Targets to run; by default all", AddTo(arguments->targets),
           NamesOf(AllTargets()), false, true},
          {"--time", "TIME", "The budget for the whole run (default 10m)", Time(arguments->time)},
          {"--dir", "DIR", "The campaign folder (default crosscheck-campaign)",
           Text(arguments->folder)},
          {"--list", "", "Print the targets, one a line", Switch(arguments->list)},
          {"--replay",
           "PATH",
           "Run a finding, a campaign, or raw inputs for one TARGET, and change nothing",
           AddTo(arguments->replay),
           {},
           false,
           true},
          {"--promote", "PATH",
           "Write a finding into --corpus DIR, or the checkout's corpus, as a regression test",
           Text(arguments->promote)},
          {"--merge",
           "DIR",
           "Add another campaign to this one",
           AddTo(arguments->merge),
           {},
           false,
           true},
          {"--minimize,--minimise", "", "Drop the corpus files that add no coverage",
           Switch(arguments->minimise)},
          SolverOption(arguments->solver, "Fuzz only this back end, or a known mistake")} +
          arguments->options(),
      [arguments] { return Run(*arguments); }};
}

}  // namespace crosscheck
