// The table of languages: languages.json, extended by the user's settings. See docs/formats.md.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/files.h"

namespace crosscheck {

struct Language {
  std::string name;
  std::string package;
  std::vector<std::string> extensions;
  std::string source;
  std::vector<std::string> compile;
  std::vector<std::string> sanitize;
  std::string precompiled_header;
  std::vector<std::string> run;
  bool is_static = false;
  std::vector<std::string> mounts;
  std::vector<std::string> environment;
  double time_factor = 1;
  int runtime_memory_mib = 0;
  std::vector<std::string> out_of_memory;
  std::vector<std::string> sure_signs;
  std::vector<std::string> signs;
  std::string probe;
};

using Languages = std::vector<Language>;

// With no path, the user's settings file is read if there is one.
absl::StatusOr<Languages> LoadLanguages(const fs::path& settings = {});

// Null when none fits.
const Language* LanguageByExtension(const Languages& languages, const fs::path& name);
const Language* LanguageByText(const Languages& languages, std::string_view text);

}  // namespace crosscheck
