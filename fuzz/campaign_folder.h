// A campaign on disk; docs/formats.md describes the layout. Every change is one new file or one
// rename, so the folder is whole whenever the process dies.
#pragma once

#include "base/files.h"
#include "fuzz/protocol.h"
#include "results/fuzz.h"

namespace crosscheck {

// The kind of a finding whose files cannot be read. It stays open until it is found again.
inline constexpr std::string_view kDamagedKind = "damaged";

// One target's part of a campaign.
struct TargetFolder {
  fs::path root;

  fs::path corpus() const { return root / "corpus"; }
  fs::path counters() const { return root / "counters"; }
  // Inputs that stopped the target, until they are on record as findings.
  fs::path incoming() const { return root / "incoming"; }
  fs::path findings() const { return root / "findings"; }

  // For a package's target: a file with the path at which the package was last found.
  fs::path package_note() const { return root / "package"; }

  absl::Status Create() const;
  absl::Status AddToCorpus(std::string_view input) const;
  void RemoveFromCorpus(std::string_view input) const;

  // Sums up everything stored, over all runs.
  absl::StatusOr<TargetResult> Read() const;

  // Whether it has a finding with this signature that is open and reproduces.
  bool HasOpenFinding(const std::string& signature) const;
  absl::Status SaveFinding(const FuzzFinding& finding, std::string_view input,
                           std::string_view original) const;
  absl::Status UpdateFinding(FuzzFinding finding) const;
};

class CampaignFolder {
 public:
  enum class IfMissing { kCreate, kFail };

  // Holds the folder against every other run for as long as the object lives.
  static absl::StatusOr<CampaignFolder> Open(const fs::path& path, IfMissing if_missing);
  static bool IsOne(const fs::path& path);

  const fs::path& path() const { return path_; }
  TargetFolder For(const std::string& target) const { return {path_ / target}; }

 private:
  CampaignFolder(fs::path path, Fd lock) : path_(std::move(path)), lock_(std::move(lock)) {}

  fs::path path_;
  Fd lock_;
};

// The targets of packages in a campaign, or the one that `path` is a part of.
std::vector<TargetFolder> PackageFoldersAt(const fs::path& path);

// `path` is a finding's folder, or a file in it.
bool IsFinding(const fs::path& path);
absl::StatusOr<FuzzFinding> LoadFinding(const fs::path& path);
absl::StatusOr<std::string> LoadInput(const FuzzFinding& finding);

// A name that no other run, on any machine, will choose.
std::string UniqueName();

}  // namespace crosscheck
