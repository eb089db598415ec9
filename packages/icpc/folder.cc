#include "packages/icpc/folder.h"

#include "absl/strings/ascii.h"

namespace crosscheck {

bool HasAllowedName(const fs::path& entry) {
  return std::ranges::all_of(entry.filename().native(), [](char c) {
    return absl::ascii_isalnum(c) || c == '_' || c == '.' || c == '-';
  });
}

std::vector<fs::path> PackageEntries(const fs::path& folder) {
  std::vector<fs::path> entries = VisibleEntries(folder);
  std::erase_if(entries, std::not_fn(HasAllowedName));
  return entries;
}

std::vector<fs::path> IgnoredEntries(const fs::path& folder) {
  std::vector<fs::path> entries = VisibleEntries(folder);
  std::erase_if(entries, [](const fs::path& entry) {
    return HasAllowedName(entry) || entry.native().ends_with('~');
  });
  return entries;
}

TestFileRemark RemarkOnIgnored(const PackageFolder& package, const fs::path& entry, bool fatal) {
  return RemarkOn(package.Shown(entry), Cat("ignored, since ", kWhyIgnored), fatal);
}

}  // namespace crosscheck
