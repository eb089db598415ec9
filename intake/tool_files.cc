#include "intake/tool_files.h"

#include "base/strings.h"

namespace crosscheck {

bool IsToolFolder(const fs::path& folder, const std::function<bool(const fs::path&)>& exists) {
  static const std::vector<std::string_view> names = Words(
      ".git .svn .hg .idea .vscode .vs .venv .gradle .mvn .settings .history .cache "
      ".ipynb_checkpoints .mypy_cache "
      ".pytest_cache .ruff_cache __MACOSX __pycache__ node_modules site-packages CMakeFiles "
      "nbproject x64");
  const std::string name = folder.filename();
  if (IsOneOf(name, names) || name.starts_with("cmake-build-") || name.ends_with(".dSYM") ||
      name.ends_with(".xcodeproj"))
    return true;
  const fs::path above = folder.parent_path();
  // Beginners often write their programs straight into a virtual environment.
  if (IsOneOf(Lower(name), Words("bin scripts lib lib64 include share")))
    return above.filename() == "venv" || exists(above / "pyvenv.cfg");
  if (name == "obj") return exists(folder / "project.assets.json");
  if (name == "target") return exists(above / "pom.xml") || exists(above / "Cargo.toml");
  return (Contains(Lower(name), "build") && exists(folder / "CMakeCache.txt")) ||
         (name == "build" &&
          (exists(above / "build.gradle") || exists(above / "build.gradle.kts")));
}

bool IsToolFile(const fs::path& file, std::string_view bytes) {
  static const std::vector<std::string_view> names = Words(
      "cmakelists.txt cmakecache.txt makefile makefile.win .replit replit.nix poetry.lock pom.xml "
      "build.xml gradlew gradlew.bat mvnw mvnw.cmd "
      "gradle-wrapper.jar "
      "gradle-wrapper.properties gradle.properties build.gradle.kts settings.gradle.kts "
      "manifest.mf pyvenv.cfg requirements.txt pyproject.toml cargo.toml cargo.lock go.mod "
      "package.json package-lock.json a.out .gitignore .gitattributes .gitkeep .classpath .project "
      ".clang-format .editorconfig readme readme.md license");
  static const std::vector<std::string_view> extensions = Words(
      ".class .o .obj .exe .dll .pyc .pdb .ilk .gch .ppu .iml .cmake .gradle .sln .csproj .vcxproj "
      ".filters .user .cbp .dev .tlog .idb .depend .layout .ctxt .bluej");
  return bytes.starts_with("\177ELF") || file.stem() == "tempCodeRunnerFile" ||
         IsOneOf(Lower(file.filename().native()), names) ||
         IsOneOf(Lower(file.extension().native()), extensions);
}

}  // namespace crosscheck
