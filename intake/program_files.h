// A jury's program on disk: one file, or a folder.
#pragma once

#include <memory>

#include "intake/discover.h"

namespace crosscheck {

inline constexpr const char* kChecktestdata = "checktestdata";

struct ProgramFiles {
  bool is_checktestdata() const { return own_language && own_language->name == kChecktestdata; }

  Submission submission;
  std::string cannot_run;  // Why not, such as a language that we lack.
  // For build and run scripts, which may start other programs, and for checktestdata.
  std::shared_ptr<const Language> own_language;
};

struct ProgramHints {
  std::string language;  // As the package format names it.
  std::string entry_point;
  bool may_be_script = true;
  bool may_be_checktestdata = false;
};

// Sorted, without the names that start with a dot or a dash.
std::vector<fs::path> VisibleEntries(const fs::path& folder);

// Every file in or below the folder, by relative path.
std::map<std::string, fs::path> VisibleFiles(const fs::path& folder);

// Our name for the language that the package format calls `code`.
std::string LanguageName(const std::string& code);

// `shown` is its path in reports.
ProgramFiles ProgramAt(const fs::path& path, const std::string& shown, const Languages& languages,
                       const ProgramHints& hints = {});

}  // namespace crosscheck
