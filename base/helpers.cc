#include "base/helpers.h"

#include <cstdlib>

#include "base/display.h"

namespace crosscheck {

absl::StatusOr<fs::path> FindHelper(std::string_view name) {
  std::error_code error;
  const fs::path self = fs::read_symlink("/proc/self/exe", error);
  std::vector<fs::path> roots = {self.parent_path().parent_path() / "libexec",
                                 Cat(self, ".runfiles")};
  for (const char* variable : {"TEST_SRCDIR", kHelpersVariable}) {
    if (const char* root = std::getenv(variable)) roots.emplace(roots.begin(), root);
  }
  for (const fs::path& root : roots) {
    if (fs::path path = root / "crosscheck" / name; Exists(path)) return path;
  }
  return CannotWork("the helper libexec/crosscheck/", name, " is missing from the installation of ",
                    Printable(self), ". Reinstall the crosscheck package");
}

}  // namespace crosscheck
