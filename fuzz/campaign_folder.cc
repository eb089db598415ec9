#include "fuzz/campaign_folder.h"

#include <sha1.h>

#include <random>

#include "base/display.h"
#include "base/file_lock.h"
#include "base/marked_folder.h"
#include "fuzz/target.h"
#include "report/failure_text.h"
#include "report/json.h"

namespace crosscheck {
namespace {

constexpr FolderKind kKind = {"campaign.json", "campaign", 1};
constexpr const char* kFindingFile = "finding.json";
constexpr size_t kMaxFileMib = 16;

// libFuzzer's own name for an input, so that it and we never store one twice.
std::string NameFor(std::string_view input) {
  std::array<char, SHA1_DIGEST_STRING_LENGTH> digest = {};
  return SHA1Data(reinterpret_cast<const uint8_t*>(input.data()), input.size(), digest.data());
}

// The path itself need not exist.
fs::path FindingFolder(const fs::path& path) { return IsFolder(path) ? path : path.parent_path(); }

FuzzFinding DamagedFinding(const std::string& target, const fs::path& folder,
                           const absl::Status& damage) {
  return {.signature = Printable(folder.filename()),
          .target = target,
          .kind = std::string(kDamagedKind),
          .summary = Cat("This finding is damaged (", MessageOf(damage),
                         "). Replay its input, and then delete its folder."),
          .reproducible = false,
          .path = folder,
          .replay = Cat("crosscheck fuzz --replay ", ShellWord(folder.native()))};
}

}  // namespace

absl::Status TargetFolder::Create() const {
  for (const fs::path& part : {corpus(), counters(), incoming(), findings()})
    RETURN_IF_ERROR(MakeFolders(part));
  return absl::OkStatus();
}

absl::Status TargetFolder::AddToCorpus(std::string_view input) const {
  const fs::path file = corpus() / NameFor(input);
  std::error_code error;
  return fs::file_size(file, error) == input.size() ? absl::OkStatus() : WriteFile(file, input);
}

void TargetFolder::RemoveFromCorpus(std::string_view input) const {
  RemoveTree(corpus() / NameFor(input));
}

absl::StatusOr<TargetResult> TargetFolder::Read() const {
  TargetResult result = {.target = Printable(root.filename()),
                         .corpus_files = ListFolder(corpus()).size()};
  for (const fs::path& file : ListFolder(counters())) {
    const Counters part = ReadCounters(file);
    result.executions += part.executions;
    result.comparisons += part.comparisons;
  }
  for (const fs::path& folder : ListFolder(findings())) {
    // One that a killed run left unfinished still has its input among the incoming.
    if (!IsFinding(folder)) continue;
    const absl::StatusOr<FuzzFinding> stored = LoadFinding(folder);
    const absl::Status damage = stored.ok() ? LoadInput(*stored).status() : stored.status();
    const FuzzFinding finding =
        damage.ok() ? *stored : DamagedFinding(result.target, folder, damage);
    (finding.fixed ? result.fixed : result.findings).push_back(finding);
  }
  return result;
}

bool TargetFolder::HasOpenFinding(const std::string& signature) const {
  const absl::StatusOr<FuzzFinding> finding = LoadFinding(findings() / signature / kFindingFile);
  return finding.ok() && finding->reproducible && !finding->fixed && LoadInput(*finding).ok();
}

absl::Status TargetFolder::SaveFinding(const FuzzFinding& finding, std::string_view input,
                                       std::string_view original) const {
  const fs::path folder = findings() / finding.signature;
  RETURN_IF_ERROR(MakeFolders(folder));
  // Named by content, so a finding that comes back never replaces its earlier inputs.
  for (const std::string_view bytes : {original, input})
    RETURN_IF_ERROR(WriteAtomically(folder / Cat("seen-", NameFor(bytes)), bytes));
  RETURN_IF_ERROR(WriteAtomically(folder / "input", input));
  return UpdateFinding(finding);
}

absl::Status TargetFolder::UpdateFinding(FuzzFinding finding) const {
  const fs::path folder = findings() / finding.signature;
  finding.path = ".";
  finding.replay = "crosscheck fuzz --replay .";
  RETURN_IF_ERROR(WriteAtomically(folder / "finding.txt", FindingText(finding)));
  return WriteAtomically(folder / kFindingFile, FindingToJson(finding));
}

bool CampaignFolder::IsOne(const fs::path& path) { return Exists(path / kKind.marker); }

absl::StatusOr<CampaignFolder> CampaignFolder::Open(const fs::path& path, IfMissing if_missing) {
  const std::string shown = Printable(path);
  if (if_missing == IfMissing::kFail && !IsOne(path))
    return BadInput(shown, ": not a campaign folder, since it has no ", kKind.marker);
  RETURN_IF_ERROR(MakeFolders(path));
  Fd lock = Lock(path, LOCK_EX | LOCK_NB);
  if (!lock.is_open())
    return CannotWork(shown, ": ",
                      errno == EWOULDBLOCK
                          ? "another run is using this campaign; wait, or give another --dir"
                          : ErrnoText());
  RETURN_IF_ERROR(ClaimFolder(path, kKind));
  return CampaignFolder(path, std::move(lock));
}

std::vector<TargetFolder> PackageFoldersAt(const fs::path& path) {
  std::vector<fs::path> places;
  if (CampaignFolder::IsOne(path)) places = ListFolder(path);
  for (fs::path above = fs::absolute(path).lexically_normal(); above.has_relative_path();
       above = above.parent_path()) {
    if (above.has_filename() && CampaignFolder::IsOne(above.parent_path())) places.push_back(above);
  }
  std::vector<TargetFolder> folders;
  for (const fs::path& place : places) {
    if (Exists(TargetFolder{place}.package_note())) folders.push_back({place});
  }
  return folders;
}

bool IsFinding(const fs::path& path) {
  return Exists(path) && Exists(FindingFolder(path) / kFindingFile);
}

absl::StatusOr<FuzzFinding> LoadFinding(const fs::path& path) {
  const fs::path folder = FindingFolder(path);
  ASSIGN_OR_RETURN(const std::string text, ReadFile(folder / kFindingFile, kMaxFileMib));
  ASSIGN_OR_RETURN(FuzzFinding finding, FindingFromJson((folder / kFindingFile).native(), text));
  // The signature becomes a file name, and the folder may have come from elsewhere.
  if (finding.signature.empty() || finding.signature.find_first_of("/.") != std::string::npos) {
    return BadInput(Printable(folder), ": ", Quoted(finding.signature), " is not a signature");
  }
  finding.path = folder.empty() ? "." : folder;
  finding.replay = Cat("crosscheck fuzz --replay ", ShellWord(finding.path));
  return finding;
}

absl::StatusOr<std::string> LoadInput(const FuzzFinding& finding) {
  return ReadFile(fs::path(finding.path) / "input", kMaxFileMib);
}

std::string UniqueName() {
  std::random_device random;
  return Cat(absl::Hex(uint64_t{random()} << 32 | random(), absl::kZeroPad16));
}

}  // namespace crosscheck
