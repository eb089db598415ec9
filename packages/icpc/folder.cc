#include "packages/icpc/folder.h"

#include "absl/strings/ascii.h"
#include "base/display.h"
#include "base/temp_folder.h"
#include "intake/archive.h"
#include "intake/program_files.h"

namespace crosscheck {
namespace {

constexpr int kMaxDepth = 20;
constexpr std::string_view kPartsInUse =
    "problem.yaml .timelimit domjudge-problem.ini data submissions include input_validators "
    "input_format_validators output_validator output_validators";

bool HasAllowedName(const fs::path& entry) {
  return std::ranges::all_of(entry.filename().native(), [](char c) {
    return absl::ascii_isalnum(c) || c == '_' || c == '.' || c == '-';
  });
}

class Inspector {
 public:
  Inspector(const PackageFolder& package, fs::path boundary, std::string_view boundary_name)
      : package_(package), boundary_(std::move(boundary)), boundary_name_(boundary_name) {}

  absl::Status Inspect(const fs::path& path, int depth = 0) {
    const auto refuse = [&](const std::string& why) {
      return BadInput(package_.Shown(path), ": ", why);
    };
    std::error_code error;
    if (IsLink(path) && !IsWithin(path.parent_path() / fs::read_symlink(path, error), boundary_))
      return refuse(Cat("this link leads outside ", boundary_name_));
    if (IsOneOf(path.filename().native(), Words("testdata.yml test_group.yml submissions.yml")) &&
        !Exists(fs::path(path).replace_extension(".yaml")))
      return refuse("the format reads only files that end in .yaml");
    if (depth > kMaxDepth) return refuse("folders or links go round in a circle here");
    if (fs::is_other(path, error)) return refuse("neither a file nor a folder");
    if (Exists(path) && access(path.c_str(), R_OK) != 0) return refuse(ErrnoText());
    if (++files_ > kMaxPackageFiles)
      return refuse(
          Cat("the package has more than the limit of ", WithCommas(kMaxPackageFiles), " files"));
    bytes_ += FileSize(path);
    if (bytes_ > kMaxPackageBytes)
      return refuse(
          Cat("the package is larger than the limit of ", kMaxPackageBytes >> 30, " GiB"));
    for (const fs::path& entry : VisibleEntries(path)) RETURN_IF_ERROR(Inspect(entry, depth + 1));
    return absl::OkStatus();
  }

 private:
  const PackageFolder& package_;
  fs::path boundary_;
  std::string_view boundary_name_;
  size_t files_ = 0;
  size_t bytes_ = 0;
};

}  // namespace

absl::StatusOr<PackageFolder> PackageFolder::Open(const fs::path& path, const fs::path& work) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  if (error) return BadInput(Printable(path), ": ", error.message());
  const bool is_archive = !IsFolder(real);
  PackageFolder package = {{real, path}, is_archive ? path.stem() : real.filename()};
  fs::path boundary = real.parent_path();
  if (is_archive) {
    package.root = boundary = fs::weakly_canonical(FreshPath(work));
    RETURN_IF_ERROR(LayOutArchive(path, work, boundary));
    // The package's own folder may be in the archive, even beside others that it links to.
    std::vector<fs::path> inner = VisibleEntries(boundary);
    std::erase_if(inner, [](const fs::path& entry) {
      return IsLink(entry) || !Exists(entry / "problem.yaml");
    });
    if (!Exists(boundary / "problem.yaml") && inner.size() == 1) {
      package.root = inner.front();
      package.shown_root /= inner.front().filename();
    }
  }
  if (!Exists(package.root / "problem.yaml") && !Exists(package.root / "domjudge-problem.ini"))
    return BadInput(Printable(path), ": not a problem package, since it has no problem.yaml");
  Inspector inspector(package, boundary,
                      is_archive ? "the archive" : "the package's parent folder");
  for (const std::string_view part : Words(kPartsInUse))
    RETURN_IF_ERROR(inspector.Inspect(package.root / part));
  package.tests = package.root / "data";
  package.secret_tests = package.tests / "secret";
  package.validators = package.root / "input_validators";
  package.accepted = package.root / "submissions/accepted";
  return package;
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

TestFileRemark PackageFolder::RemarkOnIgnored(const fs::path& entry, bool fatal) const {
  return RemarkOn(Shown(entry), Cat("ignored, since ", kWhyIgnored), fatal);
}

}  // namespace crosscheck
