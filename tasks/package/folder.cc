#include "tasks/package/folder.h"

#include "base/display.h"
#include "base/temp_folder.h"
#include "judge/archive.h"
#include "tasks/program_files.h"

namespace crosscheck {
namespace {

constexpr int kMaxDepth = 20;
constexpr std::string_view kPartsInUse =
    "problem.yaml .timelimit domjudge-problem.ini data submissions include input_validators "
    "input_format_validators output_validator output_validators";

bool IsWithin(const fs::path& path, const fs::path& folder) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(path, error) / "";
  return !error && real.native().starts_with((folder / "").native());
}

// Files come before links, so that nothing is written through one.
absl::Status LayOutArchive(const fs::path& archive, const fs::path& work, const fs::path& folder) {
  const std::string shown = Printable(archive.native());
  UnpackAllowance allowance = {kMaxPackageFiles, kMaxPackageBytes, true};
  ASSIGN_OR_RETURN(const Unpacked unpacked, Unpack(archive, "", work, allowance));
  if (!unpacked.refusal.empty())
    return BadInput(shown, ": not a package folder, and as an archive ", unpacked.refusal);
  for (const bool links : {false, true}) {
    for (const ArchiveEntry& entry : unpacked.entries) {
      if (entry.is_link != links || entry.name.ends_with('/')) continue;
      const fs::path path = folder / entry.name;
      const auto refuse = [&](std::string_view why) {
        return BadInput(shown, "/", Printable(entry.name), ": ", Printable(why));
      };
      if (!entry.refusal.empty()) return refuse(entry.refusal);
      if (IsOneOf("..", fs::path(entry.name)) || !IsWithin(path.parent_path(), folder))
        return refuse("this name leads outside the archive");
      if (Exists(path) || IsLink(path)) return refuse("this name is in the archive twice");
      std::error_code error;
      fs::create_directories(path.parent_path(), error);
      if (!links) fs::rename(entry.file, path, error);
      if (links) fs::create_symlink(ReadFile(entry.file, 1).value_or(""), path, error);
      if (error) return refuse(error.message());
    }
  }
  return absl::OkStatus();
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
  if (error) return BadInput(Printable(path.native()), ": ", error.message());
  const bool is_archive = !IsFolder(real);
  PackageFolder package = {is_archive ? path.stem() : real.filename(), real, path};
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
    return BadInput(Printable(path.native()),
                    ": not a problem package, since it has no problem.yaml");
  Inspector inspector(package, boundary,
                      is_archive ? "the archive" : "the package's parent folder");
  for (const std::string_view part : Words(kPartsInUse))
    RETURN_IF_ERROR(inspector.Inspect(package.root / part));
  return package;
}

std::string PackageFolder::Shown(const fs::path& file) const {
  return Printable((shown_root / file.lexically_relative(root)).native());
}

}  // namespace crosscheck
