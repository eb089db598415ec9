#include "toolchain/tools.h"

#include <sys/stat.h>

#include "base/display.h"
#include "base/process.h"

namespace crosscheck {
namespace {

// Not the user's PATH: the shims of pyenv, rustup and their kin need a home folder to work.
constexpr std::string_view kToolFolders = "/usr/bin:/bin:/usr/local/bin:/usr/local/go/bin";

// Mounts the file itself, unless it is in a folder that is mounted already.
void AddTool(const fs::path& tool, std::vector<std::string>& paths) {
  const auto holds_it = [&](const std::string& folder) {
    return tool.native().starts_with(folder + "/");
  };
  if (std::ranges::none_of(paths, holds_it)) paths.push_back(tool);
}

}  // namespace

absl::StatusOr<fs::path> FindTool(const Language& language, const std::string& names) {
  for (const std::string_view name : Split(names, '|')) {
    if (std::optional<fs::path> tool = FindProgram(std::string(name), kToolFolders)) return *tool;
  }
  return CannotWork(
      Printable(ReplaceAll(names, "|", " or ")), " is not installed",
      language.package.empty() ? "" : Cat(": install the package ", Printable(language.package)));
}

std::optional<Language> WithNextCompiler(Language language) {
  if (language.compile.empty()) return std::nullopt;
  std::string& names = language.compile[0];
  const bool also_runs = language.run[0] == names;
  const fs::path tried = FindTool(language, names).value_or("");
  while (Contains(names, "|")) {
    names.erase(0, names.find('|') + 1);
    const absl::StatusOr<fs::path> next = FindTool(language, names);
    if (std::error_code error; !next.ok() || fs::equivalent(*next, tried, error)) continue;
    if (also_runs) language.run[0] = names;
    return language;
  }
  return std::nullopt;
}

std::string ToolIdentity(const fs::path& tool) {
  struct stat facts = {};
  stat(tool.c_str(), &facts);
  return Cat(fs::weakly_canonical(tool), " ", facts.st_size, " ", facts.st_mtime);
}

std::string ToolchainIdentity(const Language& language) {
  std::string identity = language.name;
  for (const std::vector<std::string>& command : {language.compile, language.run}) {
    Append(identity, "\n", Join(command, " "));
    for (const std::string_view name :
         Split(command.empty() ? std::string_view() : command[0], '|')) {
      if (const absl::StatusOr<fs::path> tool = FindTool(language, std::string(name)); tool.ok())
        Append(identity, "\n", ToolIdentity(*tool));
    }
  }
  return identity;
}

std::vector<std::string> PathsForRunning(const Language& language, const fs::path& interpreter) {
  std::vector<std::string> paths = {"/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache"};
  Extend(paths, language.mounts);
  if (!interpreter.empty()) AddTool(interpreter, paths);
  return paths;
}

std::vector<std::string> PathsForCompiling(const Language& language, const fs::path& tool) {
  std::vector<std::string> paths = PathsForRunning(language, {});
  Extend(paths, {"/usr/bin", "/bin", "/usr/include", "/usr/libexec/gcc", "/etc/alternatives"});
  AddTool(tool, paths);
  AddTool(fs::weakly_canonical(tool), paths);
  return paths;
}

}  // namespace crosscheck
