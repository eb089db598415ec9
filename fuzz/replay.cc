#include "fuzz/replay.h"

#include <map>

#include "base/display.h"
#include "base/temp_folder.h"
#include "fuzz/findings.h"
#include "fuzz/package_target.h"

namespace crosscheck {
namespace {

// Files that pass are run many to a process.
constexpr size_t kFilesAtOnce = 256;

struct Group {
  std::vector<std::string> files;
  std::vector<std::string> refusals;  // For findings that cannot be tried here.
};

// By target and solver.
using Inputs = std::map<std::pair<std::string, std::string>, Group>;

absl::Status AddFile(const fs::path& file, const std::vector<Target>& named, bool directly,
                     Inputs& inputs) {
  const fs::path folder = fs::absolute(file).parent_path();
  const fs::path target_folder = folder.parent_path();
  const bool in_campaign = CampaignFolder::IsOne(target_folder.parent_path());
  if (IsFinding(file)) {
    if (!directly && file.filename() != "input") return absl::OkStatus();
    absl::StatusOr<FuzzFinding> stored = LoadFinding(file);
    // In a campaign, the place of a damaged finding still tells its target.
    if (!stored.ok() && CampaignFolder::IsOne(target_folder.parent_path().parent_path()))
      stored = FuzzFinding{.target = target_folder.parent_path().filename(), .path = folder};
    ASSIGN_OR_RETURN(const FuzzFinding finding, stored);
    if (const std::optional<std::string> missing = MissingSolver(finding)) {
      inputs[{finding.target, ""}].refusals.push_back(
          Cat(Printable(finding.path), " is a fault of the solver ", Quoted(*missing),
              ", which cannot run here; replay it on a machine that has it"));
      return absl::OkStatus();
    }
    inputs[{finding.target, finding.solver}].files.push_back(
        file.filename().native().starts_with("finding.") ? fs::path(finding.path) / "input" : file);
  } else if (in_campaign && folder.filename() != "counters") {
    inputs[{target_folder.filename(), named.size() == 1 ? named[0].solver : ""}].files.push_back(
        file);
  } else if (!in_campaign && !CampaignFolder::IsOne(folder)) {
    if (named.size() != 1)
      return BadInput(Printable(file),
                      " is not part of a campaign, so name the one target to run it on");
    inputs[{named[0].name, named[0].solver}].files.push_back(file);
  }
  return absl::OkStatus();
}

// Returns whether any file failed. The first that does hides the rest, so they are halved.
absl::StatusOr<bool> ReplayFiles(const Target& target, std::span<const std::string> files,
                                 Replayer& replayer, TargetResult& result) {
  std::vector<std::string> absolute;
  for (const std::string& file : files) absolute.push_back(fs::absolute(file));
  ASSIGN_OR_RETURN(const std::optional<Symptom> symptom, replayer.RunFiles(absolute));
  if (!symptom) return false;
  if (files.size() > 1) {
    ASSIGN_OR_RETURN(const bool first,
                     ReplayFiles(target, files.first(files.size() / 2), replayer, result));
    ASSIGN_OR_RETURN(const bool second,
                     ReplayFiles(target, files.subspan(files.size() / 2), replayer, result));
    if (first || second) return true;
  }
  if (std::ranges::count(result.findings, SignatureOf(target, *symptom), &FuzzFinding::signature) >
      0)
    return true;
  ASSIGN_OR_RETURN(const std::string input, ReadFile(files.back(), 16));
  FuzzFinding& finding = result.findings.emplace_back(DescribeFinding(target, *symptom, input));
  finding.reproducible = files.size() == 1;
  finding.path = files.back();
  finding.replay = Cat("crosscheck fuzz ",
                       target.package ? ShellWord(target.package->path().native()) : target.name,
                       target.solver.empty() ? "" : " --solver ", target.solver, " --replay ",
                       ShellWord(files.back()));
  return true;
}

}  // namespace

absl::StatusOr<FuzzResult> Replay(const std::vector<std::string>& paths,
                                  const std::vector<Target>& named) {
  Inputs inputs;
  for (const std::string& path : paths) {
    const std::vector<fs::path> files = FilesUnder(path);
    if (files.empty())
      return BadInput(Printable(path), ": ",
                      Exists(path) ? "nothing to replay" : "no such file or folder");
    for (const fs::path& file : files) RETURN_IF_ERROR(AddFile(file, named, file == path, inputs));
  }
  ASSIGN_OR_RETURN(const std::unique_ptr<TempFolder> work, TempFolder::Create());
  FuzzResult result;
  for (const auto& [aim, group] : inputs) {
    const auto& [files, refusals] = group;
    const auto found = std::ranges::find(named, aim.first, &Target::name);
    const bool is_package = found != named.end() && found->package;
    ASSIGN_OR_RETURN(const std::vector<Target> target,
                     is_package ? std::vector{*found} : FindTargets({aim.first}, aim.second));
    if (found == named.end()) continue;
    if (result.targets.empty() || result.targets.back().target != aim.first)
      result.targets.push_back({aim.first});
    TargetResult& total = result.targets.back();
    if (!refusals.empty()) total.error = Join(refusals, ". ");
    Replayer replayer(target[0], work->path());
    for (size_t start = 0; start < files.size(); start += kFilesAtOnce) {
      RETURN_IF_ERROR(
          ReplayFiles(target[0],
                      std::span(files).subspan(start, std::min(kFilesAtOnce, files.size() - start)),
                      replayer, total)
              .status());
    }
    total.executions += replayer.counters().executions;
    total.comparisons += replayer.counters().comparisons;
    total.corpus_files += files.size();
  }
  if (result.targets.empty()) return BadInput("nothing to replay in ", Printable(Join(paths, " ")));
  return result;
}

}  // namespace crosscheck
