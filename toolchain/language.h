// The table of languages: languages.json, extended by the user's settings. See docs/formats.md.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/files.h"

namespace crosscheck {

// One of the ways in which contests build or run a language.
struct Dialect {
  std::string name;
  std::map<std::string, std::string> replace;  // Whole words of the commands, and `source`.
  std::vector<std::string> after = {"CE"};     // The verdicts that make it worth trying.
  std::vector<std::string> errors;  // If there are any, a compile error must hold one of them.
  std::map<std::string, std::vector<std::string>> files;  // Laid beside the source, line by line.
};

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
  std::vector<Dialect> dialects;
  std::vector<std::string> header_extensions;
  bool needs_utf8 = false;
  bool compiled_together = false;
  std::string warm;
};

using Languages = std::vector<Language>;

// `settings` itself, or else the user's own settings file. Empty when there is none.
fs::path SettingsFile(const fs::path& settings);

// With no path, the user's settings file is read if there is one.
absl::StatusOr<Languages> LoadLanguages(const fs::path& settings = {});

// Null when none fits.
const Language* LanguageByExtension(const Languages& languages, const fs::path& name);
const Language* LanguageByText(const Languages& languages, std::string_view text);

}  // namespace crosscheck
