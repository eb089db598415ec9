#include "chess/export/test_files.h"

#include "base/interrupt.h"

namespace crosscheck {
void AddTestFiles(const Subject& subject, const TestInput& input, const fs::path& folder,
                  FileTree& files) {
  files[folder / (input.name + ".in")] = FormatInput(subject, input.batch);
  files[folder / (input.name + ".ans")] = ExpectedOutput(subject, input.batch);
}

std::vector<fs::path> OtherFiles(const fs::path& folder, const FileTree& files) {
  std::vector<fs::path> others;
  if (!IsFolder(folder)) return others;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
    if (entry.is_directory() && !entry.is_symlink()) continue;
    const auto ours = files.find(entry.path().lexically_relative(folder));
    const bool same = ours != files.end() && !entry.is_symlink() && entry.is_regular_file() &&
                      ReadFile(entry, 16).value_or("") == ours->second;
    if (!same) others.push_back(entry);
  }
  std::ranges::sort(others);
  return others;
}

absl::Status WriteTree(const fs::path& folder, const FileTree& files) {
  for (const auto& [path, contents] : files) {
    if (Interrupted()) return InterruptedError();
    const absl::Status status = WriteFile(folder / path, contents);
    // Half a file would pass for somebody's own at the next try.
    if (absl::IsInternal(status)) RemoveTree(folder / path);
    RETURN_IF_ERROR(status);
  }
  return absl::OkStatus();
}

}  // namespace crosscheck
