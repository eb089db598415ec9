#include "fuzz/upkeep.h"

#include "base/display.h"
#include "base/sha256.h"
#include "base/temp_folder.h"
#include "chess/harness/corpus.h"
#include "chess/problems/reader.h"
#include "fuzz/findings.h"

namespace crosscheck {
namespace {

absl::Status CopyFile(const fs::path& from, const fs::path& to) {
  ASSIGN_OR_RETURN(const std::string bytes, ReadFile(from, 16));
  RETURN_IF_ERROR(MakeFolders(to.parent_path()));
  return WriteAtomically(to, bytes);
}

absl::Status MergeFinding(const FuzzFinding& finding, const TargetFolder& into) {
  const fs::path folder = into.findings() / finding.signature;
  for (const fs::path& file : FilesUnder(finding.path)) {
    const bool wanted = file.filename().native().starts_with("seen-") ||
                        (finding.kind == kDamagedKind && !Exists(folder / file.filename()));
    if (wanted) RETURN_IF_ERROR(CopyFile(file, folder / file.filename()));
  }
  if (finding.kind == kDamagedKind) return absl::OkStatus();
  const bool better =
      !finding.fixed && finding.reproducible && !into.HasOpenFinding(finding.signature);
  if (IsFinding(folder) && !better) return absl::OkStatus();
  ASSIGN_OR_RETURN(const std::string input, LoadInput(finding));
  return into.SaveFinding(finding, input, input);
}

absl::Status MergeTarget(const TargetFolder& from, const TargetFolder& into) {
  ASSIGN_OR_RETURN(const TargetResult stored, from.Read());
  RETURN_IF_ERROR(into.Create());
  if (Exists(from.package_note()) && !Exists(into.package_note()))
    RETURN_IF_ERROR(CopyFile(from.package_note(), into.package_note()));
  for (const fs::path& file : FilesUnder(from.corpus())) {
    ASSIGN_OR_RETURN(const std::string input, ReadFile(file, 16));
    RETURN_IF_ERROR(into.AddToCorpus(input));
  }
  for (const fs::path& file : FilesUnder(from.counters())) {
    const fs::path copy = into.counters() / file.filename();
    if (ReadCounters(file).executions > ReadCounters(copy).executions)
      RETURN_IF_ERROR(CopyFile(file, copy));
  }
  for (const fs::path& file : FilesUnder(from.incoming()))
    RETURN_IF_ERROR(CopyFile(file, into.incoming() / file.filename()));
  for (const auto& findings : {stored.findings, stored.fixed}) {
    for (const FuzzFinding& finding : findings) RETURN_IF_ERROR(MergeFinding(finding, into));
  }
  return absl::OkStatus();
}

// libFuzzer's merge starts itself through a shell, unquoted. So it runs in `work`, and its command
// line holds only the plain names of links there.
absl::StatusOr<Launch> MergeLaunch(const Target& target, const TargetFolder& folder,
                                   const fs::path& work) {
  RETURN_IF_ERROR(folder.Create());
  RETURN_IF_ERROR(MakeFolders(work / "kept"));
  RETURN_IF_ERROR(CreateCounters(work / "counters"));
  // A file that stops the target goes to the incoming, to become a finding.
  ASSIGN_OR_RETURN(
      Launch launch,
      FuzzerLaunch(target, work / "counters",
                   {"-merge=1", "-merge_control_file=control", "-artifact_prefix=incoming/",
                    MaxLengthFlag(folder.corpus(), target), "kept", "corpus"}));
  std::erase_if(launch.argv, [](const std::string& word) { return word.starts_with("-dict="); });
  for (const auto& [name, real] : {std::pair{"fuzzer", fs::path(launch.argv[0])},
                                   {"corpus", folder.corpus()},
                                   {"incoming", folder.incoming()}}) {
    if (symlink(fs::absolute(real).c_str(), (work / name).c_str()) != 0)
      return CannotWork("cannot make a link in ", Printable(work), ": ", ErrnoText());
  }
  launch.argv[0] = "./fuzzer";
  launch.folder = work;
  return launch;
}

std::string AsCorpusFile(const Subject& subject, const FuzzFinding& finding, const Batch& batch) {
  std::vector<CorpusEntry> entries;
  for (const Position& position : batch) {
    entries.push_back({&subject, Cat(finding.signature, "-", entries.size() + 1), position,
                       subject.reference.Answer(position),
                       TagNames(subject, subject.tags_of(position)),
                       subject.explain(position).reason});
  }
  return Cat("# Found by fuzzing. ", Printable(finding.summary), "\n", FormatCorpus(entries));
}

}  // namespace

absl::StatusOr<FuzzResult> Summarise(const CampaignFolder& campaign,
                                     const std::vector<Target>& targets) {
  ASSIGN_OR_RETURN(const std::unique_ptr<TempFolder> work, TempFolder::Create());
  FuzzResult result;
  for (const Target& target : targets) {
    const TargetFolder folder = campaign.For(target.name);
    if (!IsFolder(folder.root)) continue;
    for (const fs::path& file : ListFolder(folder.incoming()))
      RETURN_IF_ERROR(RecordIncoming(target, folder, file, "", work->path()).status());
    ASSIGN_OR_RETURN(result.targets.emplace_back(), folder.Read());
  }
  return result;
}

absl::Status MinimiseCorpus(const CampaignFolder& campaign, const std::vector<Target>& targets) {
  ASSIGN_OR_RETURN(const std::unique_ptr<TempFolder> work, TempFolder::Create());
  for (const Target& target : targets) {
    const TargetFolder folder = campaign.For(target.name);
    const std::vector<fs::path> files = ListFolder(folder.corpus());
    if (files.empty()) continue;
    const fs::path kept = work->path() / target.name / "kept";
    ASSIGN_OR_RETURN(const Launch launch, MergeLaunch(target, folder, kept.parent_path()));
    ASSIGN_OR_RETURN(const Finished run, RunToEnd(launch, absl::Hours(1)));
    // If every file stops the target, nothing is kept, and the corpus stays as it is.
    if (ListFolder(kept).empty() && !ListFolder(folder.incoming()).empty()) continue;
    if (run.exit_code != 0 || ListFolder(kept).empty())
      return CannotWork("cannot minimise ", target.name, ": ", Printable(Tail(run.errors, 3, 300)));
    // Kept files go back under their own names before anything is removed.
    for (const fs::path& file : ListFolder(kept)) {
      if (!Exists(folder.corpus() / file.filename()))
        RETURN_IF_ERROR(CopyFile(file, folder.corpus() / file.filename()));
    }
    for (const fs::path& file : files) {
      if (!Exists(kept / file.filename())) RemoveTree(file);
    }
  }
  return absl::OkStatus();
}

absl::Status MergeCampaign(const fs::path& source, const CampaignFolder& into) {
  std::error_code error;
  if (fs::equivalent(source, into.path(), error)) return absl::OkStatus();
  ASSIGN_OR_RETURN(const CampaignFolder from,
                   CampaignFolder::Open(source, CampaignFolder::IfMissing::kFail));
  for (const fs::path& folder : ListFolder(source)) {
    if (IsFolder(folder)) RETURN_IF_ERROR(MergeTarget({folder}, into.For(folder.filename())));
  }
  return absl::OkStatus();
}

absl::StatusOr<fs::path> Promote(const fs::path& finding_path, const fs::path& corpus_folder) {
  if (!IsFinding(finding_path))
    return BadInput(Printable(finding_path),
                    ": not a finding; those are in CAMPAIGN/TARGET/findings");
  ASSIGN_OR_RETURN(const FuzzFinding finding, LoadFinding(finding_path));
  ASSIGN_OR_RETURN(const std::vector<Target> target, FindTargets({finding.target}));
  ASSIGN_OR_RETURN(std::string contents, LoadInput(finding));
  const std::string name = Cat(finding.signature, "-", Sha256(contents).substr(0, 8));
  fs::path file = corpus_folder / kCorpusInputsFolder / target[0].name / name;
  if (const Subject* subject = target[0].subject) {
    // The stored text, since bytes that were not minimised depend on the generator.
    const absl::StatusOr<Batch> batch =
        ReadBatch(*subject, finding.path, finding.counterexample.input);
    contents = AsCorpusFile(*subject, finding, batch.value_or(DecodeCases(*subject, contents)));
    file = corpus_folder / Cat(name, ".txt");
  }
  RETURN_IF_ERROR(MakeFolders(file.parent_path()));
  if (!Exists(file)) RETURN_IF_ERROR(WriteAtomically(file, contents));
  return file;
}

}  // namespace crosscheck
