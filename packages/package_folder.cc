#include "packages/package_folder.h"

#include "base/display.h"
#include "intake/archive.h"

namespace crosscheck {
namespace {

constexpr int kMaxDepth = 20;

}  // namespace

bool IsPackageFolder(const fs::path& folder) {
  return std::ranges::any_of(Words("problem.yaml domjudge-problem.ini problem.xml"),
                             [&](std::string_view file) { return Exists(folder / file); });
}

absl::StatusOr<PackageFolder> PackageFolder::Open(const fs::path& path, const fs::path& work) {
  std::error_code error;
  PackageFolder package;
  package.root = fs::canonical(path, error);
  if (error) return BadInput(Printable(path), ": ", error.message());
  package.shown_root = path;
  package.is_archive_ = !IsFolder(package.root);
  package.name = package.is_archive_ ? path.stem() : package.root.filename();
  package.boundary_ = package.root.parent_path();
  if (package.is_archive_) {
    package.root = package.boundary_ = fs::weakly_canonical(FreshPath(work));
    RETURN_IF_ERROR(LayOutArchive(path, work, package.root));
    // The package's own folder may be in the archive, even beside others that it links to.
    std::vector<fs::path> inner = VisibleEntries(package.root);
    std::erase_if(inner,
                  [](const fs::path& entry) { return IsLink(entry) || !IsPackageFolder(entry); });
    if (!IsPackageFolder(package.root) && inner.size() == 1) {
      package.root = inner.front();
      package.shown_root /= inner.front().filename();
    }
  }
  if (IsPackageFolder(package.root)) return package;
  return BadInput(Printable(path),
                  ": not a problem package, since it has no problem.yaml or problem.xml");
}

absl::StatusOr<fs::path> PackageFolder::Use(const fs::path& part) {
  fs::path path = (root / part).lexically_normal();
  if (part.is_absolute() || !IsWithin(path.parent_path(), boundary_))
    return BadInput(Printable(shown_root), ": the path ", Quoted(part.native()),
                    " leads outside it");
  if (!parts.contains(path)) RETURN_IF_ERROR(Inspect(path, 0));
  parts.insert(path);
  return path;
}

absl::Status PackageFolder::Inspect(const fs::path& path, int depth) {
  const auto refuse = [&](const std::string& why) { return BadInput(Shown(path), ": ", why); };
  std::error_code error;
  if (IsLink(path) && !IsWithin(path.parent_path() / fs::read_symlink(path, error), boundary_))
    return refuse(Cat("this link leads outside ",
                      is_archive_ ? "the archive" : "the package's parent folder"));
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
    return refuse(Cat("the package is larger than the limit of ", kMaxPackageBytes >> 30, " GiB"));
  for (const fs::path& entry : VisibleEntries(path)) RETURN_IF_ERROR(Inspect(entry, depth + 1));
  return absl::OkStatus();
}

}  // namespace crosscheck
