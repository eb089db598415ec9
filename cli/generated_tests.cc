#include "cli/generated_tests.h"

#include <set>

#include "base/display.h"
#include "base/interrupt.h"
#include "base/sha256.h"
#include "base/unicode.h"
#include "cli/output.h"

namespace crosscheck {
namespace {

constexpr const char* kListName = ".crosscheck-gen.sha256";
constexpr size_t kDigestLength = 64;
constexpr const char* kFromAnotherRun =
    " is from another run; give an empty folder, or --force to replace that run's files";

// Only for a folder without a list.
bool HasGeneratedName(const fs::path& file) {
  const std::string stem = file.stem();
  const size_t dash = stem.find_first_not_of("0123456789");
  const bool is_seed = stem.starts_with("seed-") && stem.find_last_not_of("0123456789") == 4;
  const bool is_chess = dash >= 2 && dash != std::string::npos &&
                        IsOneOf(stem.substr(dash),
                                Words("-single -sample -corpus -repeats -shuffled -cover -random"));
  return (file.extension() == ".in" || file.extension() == ".ans") && (is_seed || is_chess);
}

// Version control may have changed its line ends.
bool HasDigest(const fs::path& file, std::string_view digest) {
  const Contents contents = {.file = file};
  return contents.Digest() == digest || Sha256(PlainText(contents.Read().value_or(""))) == digest;
}

// By name.
std::set<std::string> FilesOfEarlierRun(const fs::path& folder) {
  const absl::StatusOr<std::string> list = Contents{.file = folder / kListName}.Read();
  std::map<std::string_view, std::string_view> digests;
  for (const std::string_view line : Lines(list.ok() ? std::string_view(*list) : "")) {
    if (line.size() > kDigestLength + 2)
      digests[line.substr(kDigestLength + 2)] = line.substr(0, kDigestLength);
  }
  std::set<std::string> names;
  std::set<fs::path> edited;
  for (const fs::path& file : ListFolder(folder)) {
    const auto listed = digests.find(file.filename().native());
    if (list.ok() ? listed != digests.end() : HasGeneratedName(file)) names.insert(file.filename());
    if (listed != digests.end() && !HasDigest(file, listed->second)) edited.insert(file.stem());
  }
  for (const fs::path& stem : edited)
    Complain(Cat("warning: the test ", Printable(folder / stem),
                 " was edited, and is no longer taken for an earlier run's"));
  std::erase_if(names, [&](const fs::path& name) { return edited.contains(name.stem()); });
  return names;
}

}  // namespace

absl::Status WriteGeneratedTests(const std::map<std::string, Contents>& files,
                                 const fs::path& folder, bool replace) {
  const std::set<std::string> earlier = FilesOfEarlierRun(folder);
  const auto refuse = [&](const std::string& name, std::string_view why) {
    return BadInput(Printable(folder / name), why);
  };
  for (const std::string& name : earlier) {
    if (!replace && !files.contains(name)) return refuse(name, kFromAnotherRun);
  }
  std::string list;
  std::vector<std::string> changed;
  for (const auto& [name, contents] : files) {
    const std::string digest = contents.Digest();
    const bool is_there = Exists(folder / name);
    const bool is_same = is_there && Contents{.file = folder / name}.Digest() == digest;
    if (is_there && !is_same && !replace)
      return refuse(name,
                    earlier.contains(name)
                        ? kFromAnotherRun
                        : " holds something else; give an empty folder, or --force to replace it");
    if (!is_same) changed.push_back(name);
    // A test that was given and is written where it lies stays the user's.
    if (!is_same || earlier.contains(name)) Append(list, digest, "  ", name, "\n");
  }
  RETURN_IF_ERROR(MakeFolders(folder));
  for (const std::string& name : earlier) {
    if (!files.contains(name)) RemoveTree(folder / name);
  }
  // The list comes first, so that it names the files of a run that is cut short.
  RETURN_IF_ERROR(WriteAtomically(folder / kListName, list));
  for (const std::string& name : changed) {
    if (Interrupted()) return InterruptedError();
    const Contents& contents = files.at(name);
    const absl::Status status = contents.file.empty() ? WriteFile(folder / name, contents.text)
                                                      : contents.SaveAs(folder / name);
    // Half a file would pass for somebody's own at the next try.
    if (absl::IsInternal(status) && contents.file.empty()) RemoveTree(folder / name);
    RETURN_IF_ERROR(status);
  }
  return absl::OkStatus();
}

}  // namespace crosscheck
