#include "cli/output_paths.h"

#include <sys/stat.h>

#include <set>

#include "base/contents.h"
#include "base/display.h"
#include "intake/archive.h"
#include "report/feedback.h"

namespace crosscheck {
namespace {

enum class FileKind { kOther, kEmpty, kJunit, kCsv, kHtml, kFeedback, kSavedTest };

bool IsSavedTest(const fs::path& file) {
  const std::string stem = file.stem();
  const size_t dash = stem.find_last_not_of("0123456789abcdef");
  return IsOneOf(file.extension().native(), Words(".in .ans .got")) && dash + 9 == stem.size() &&
         dash != std::string::npos && stem[dash] == '-';
}

FileKind KindOf(const fs::path& file) {
  if (IsSavedTest(file)) return FileKind::kSavedTest;
  const std::string start = Contents{.file = file}.Read(16 << 10).value_or("?");
  const auto has = [&](std::string_view sign) {
    return Contains(std::string_view(start).substr(0, 1000), sign);
  };
  if (start.empty()) return FileKind::kEmpty;
  if (IsFeedbackPage(start)) return FileKind::kFeedback;
  if (has("<testsuites ")) return FileKind::kJunit;
  if (has("<title>crosscheck")) return FileKind::kHtml;
  return has("path,language,verdict") || has("group,name,outcome") ||
                 (has(" verdict") && has("total") && has("remarks"))
             ? FileKind::kCsv
             : FileKind::kOther;
}

fs::path Resolved(const fs::path& path) {
  std::error_code error;
  return (fs::weakly_canonical(fs::absolute(path), error) / "").parent_path();
}

bool IsInOrAmong(const fs::path& path, const std::vector<std::string>& inputs) {
  const fs::path inner = Resolved(path);
  return std::ranges::any_of(inputs, [&](const std::string& input) {
    return !input.empty() && IsWithin(inner, Resolved(input));
  });
}

// As after `--csv out >out`.
bool IsStandardOutput(const fs::path& path) {
  struct stat file = {};
  struct stat output = {};
  return stat(path.c_str(), &file) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
         S_ISREG(file.st_mode) && file.st_dev == output.st_dev && file.st_ino == output.st_ino;
}

bool MayReplace(const fs::path& path, FileKind kind, std::string_view extensions,
                const std::vector<std::string>& inputs) {
  if (std::error_code error; !fs::is_regular_file(path, error)) return true;
  const FileKind there = KindOf(path);
  if (there == kind) return true;
  return !IsInOrAmong(path, inputs) &&
         (there == FileKind::kEmpty ||
          (there == FileKind::kOther &&
           IsOneOf(Lower(path.extension().native()), Words(extensions))));
}

}  // namespace

absl::Status CheckReportPaths(const ReportArguments& reports,
                              const std::vector<std::string>& inputs) {
  std::set<fs::path> taken;
  for (const std::string& input : inputs) taken.insert(Resolved(input));
  for (const auto& [path, kind, extensions] : {std::tuple{reports.junit, FileKind::kJunit, ".xml"},
                                               {reports.csv, FileKind::kCsv, ".csv"},
                                               {reports.html, FileKind::kHtml, ".html .htm"}}) {
    if (path.empty()) continue;
    RETURN_IF_ERROR(CheckWritable(path));
    if (path.starts_with("/dev/")) continue;
    if (!MayReplace(path, kind, extensions, inputs) || IsStandardOutput(path) ||
        !taken.insert(Resolved(path)).second) {
      return BadInput(
          Printable(path),
          ": this report would replace an input, another report, or a file that is not a report");
    }
  }
  return absl::OkStatus();
}

absl::Status CheckHidesNoWork(std::string_view flag, const fs::path& folder,
                              const std::vector<std::string>& inputs) {
  if (folder.empty() || !IsInOrAmong(folder, inputs)) return absl::OkStatus();
  for (const fs::path& file : FilesUnder(folder)) {
    const std::string name = file.filename();
    if (name.starts_with('.') || name == "Thumbs.db" || name == "desktop.ini") continue;
    if (const FileKind kind = KindOf(file); kind == FileKind::kOther || kind == FileKind::kEmpty)
      return BadInput(flag, " ", Printable(folder), ": this folder is in the export, and ",
                      Printable(file), " would not be marked. Give a folder of its own");
  }
  return absl::OkStatus();
}

absl::Status CheckFeedbackPaths(const std::vector<fs::path>& pages,
                                const ReportArguments& reports) {
  std::set<fs::path> taken;
  for (const std::string& report : {reports.junit, reports.csv, reports.html}) {
    if (!report.empty()) taken.insert(Resolved(report));
  }
  for (const fs::path& page : pages) {
    if (taken.contains(Resolved(page)) || (Exists(page) && KindOf(page) != FileKind::kFeedback))
      return BadInput(
          Printable(page),
          ": this feedback page would replace a report, or a file that is no such page");
  }
  return absl::OkStatus();
}

absl::StatusOr<std::vector<std::string>> SetEarlierPagesAside(const fs::path& folder,
                                                              const std::vector<fs::path>& pages) {
  const std::set<fs::path> current(pages.begin(), pages.end());
  std::vector<std::string> warnings;
  for (const fs::path& file : ListFolder(folder)) {
    if (current.contains(file) || file.extension() != ".html" ||
        KindOf(file) != FileKind::kFeedback)
      continue;
    fs::path aside = folder / "earlier" / file.filename();
    for (int copy = 2; Exists(aside); ++copy)
      aside.replace_filename(Cat(file.stem(), " (", copy, ").html"));
    RETURN_IF_ERROR(MakeFolders(aside.parent_path()));
    if (rename(file.c_str(), aside.c_str()) != 0)
      return CannotWork("cannot move ", Printable(file), ": ", ErrnoText());
    warnings.push_back(
        Cat(Printable(file), " is for nobody in this run, and was moved to ", Printable(aside)));
  }
  return warnings;
}

}  // namespace crosscheck
