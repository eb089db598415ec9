#include "packages/any/reader.h"

#include "packages/icpc/reader.h"
#include "packages/polygon/reader.h"

namespace crosscheck {

absl::StatusOr<Problem> ReadPackage(const fs::path& path, const Toolchain& toolchain) {
  ASSIGN_OR_RETURN(PackageFolder folder, PackageFolder::Open(path, toolchain.work()));
  // A package that was converted from Polygon's may keep the old file.
  const bool is_polygon =
      !Exists(folder.root / "problem.yaml") && !Exists(folder.root / "domjudge-problem.ini");
  return (is_polygon ? ReadPolygonPackage : ReadIcpcPackage)(
      std::move(folder), toolchain.languages(), toolchain.work());
}

}  // namespace crosscheck
