// Where a language's programs are, and what of the system they need to see.
#pragma once

#include <optional>

#include "toolchain/language.h"

namespace crosscheck {

// `names` are alternatives separated by '|'. The error names the package to install.
absl::StatusOr<fs::path> FindTool(const Language& language, const std::string& names);

// The language without the first of its compiler's alternatives. Nothing when those that are left
// are missing, or are other names for the same program.
std::optional<Language> WithNextCompiler(Language language);

// Changes when the tool is upgraded.
std::string ToolIdentity(const fs::path& tool);

// The same for every compiler and interpreter that the language may use.
std::string ToolchainIdentity(const Language& language);

std::vector<std::string> PathsForCompiling(const Language& language, const fs::path& tool);

// `interpreter` is empty for a program that runs by itself.
std::vector<std::string> PathsForRunning(const Language& language, const fs::path& interpreter);

}  // namespace crosscheck
