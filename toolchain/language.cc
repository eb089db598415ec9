#include "toolchain/language.h"

#include "base/display.h"
#include "base/embedded.h"
#include "base/json.h"
#include "run/warm_builds.h"

namespace crosscheck {

// Built from languages.json.
std::span<const EmbeddedFile> LanguageTable();

namespace {

absl::StatusOr<std::vector<Dialect>> ReadDialects(const Json& rows) {
  std::vector<Dialect> dialects;
  for (const Json& row : rows.get<std::vector<Json>>()) {
    Dialect& dialect = dialects.emplace_back(row.at("name").get<std::string>());
    for (const auto& [key, value] : row.items()) {
      if (!IsOneOf(key, Words("name replace after errors files")))
        return BadInput("a dialect has no field ", Quoted(key));
    }
    dialect.replace = row.value("replace", dialect.replace);
    dialect.after = row.value("after", dialect.after);
    dialect.errors = row.value("errors", dialect.errors);
    dialect.files = row.value("files", dialect.files);
    for (const auto& [name, lines] : dialect.files) {
      if (Contains(name, "/")) return BadInput(Quoted(name), " must be a plain file name");
    }
  }
  return dialects;
}

// Returns whether there is such a field. The library throws when the value has the wrong type.
bool SetField(Language& language, const std::string& key, const Json& value) {
  const auto set = [&](std::string_view name, auto& field) {
    if (key == name) value.get_to(field);
    return key == name;
  };
  return set("name", language.name) || set("package", language.package) ||
         set("extensions", language.extensions) || set("source", language.source) ||
         set("compile", language.compile) || set("sanitize", language.sanitize) ||
         set("precompiled_header", language.precompiled_header) || set("run", language.run) ||
         set("static", language.is_static) || set("mounts", language.mounts) ||
         set("environment", language.environment) || set("time_factor", language.time_factor) ||
         set("runtime_memory_mib", language.runtime_memory_mib) ||
         set("out_of_memory", language.out_of_memory) || set("sure_signs", language.sure_signs) ||
         set("signs", language.signs) || set("probe", language.probe) ||
         set("header_extensions", language.header_extensions) ||
         set("needs_utf8", language.needs_utf8) || set("warm", language.warm) ||
         set("compiled_together", language.compiled_together);
}

absl::Status CheckRow(const Language& language) {
  if (language.run.empty()) return BadInput("\"run\" is missing");
  if (language.source.empty() || Contains(language.source, "/"))
    return BadInput("\"source\" must be a plain file name");
  if (language.time_factor <= 0 || language.time_factor > 1000)
    return BadInput("\"time_factor\" must be above 0 and at most 1000");
  if (language.runtime_memory_mib < 0)
    return BadInput("\"runtime_memory_mib\" must not be negative");
  if (!language.warm.empty() && language.compile.empty())
    return BadInput("\"warm\" needs \"compile\"");
  if (!language.warm.empty() && !IsOneOf(language.warm, kWarmKinds))
    return BadInput("\"warm\" is empty or one of ", Join(kWarmKinds, ", "));
  for (const std::string& pair : language.environment) {
    if (!Contains(pair, "="))
      return BadInput("\"environment\" holds NAME=VALUE, not ", Quoted(pair));
  }
  return absl::OkStatus();
}

// A row with a known name changes only the fields that it gives. A new one goes first, so that it
// can take over an extension.
absl::Status AddRow(const Json& row, Languages& languages) {
  if (!row.is_object() || !row.contains("name") || !row["name"].is_string())
    return BadInput("\"name\" is missing");
  auto language = std::ranges::find(languages, row["name"].get<std::string>(), &Language::name);
  if (language == languages.end()) language = languages.emplace(languages.begin());
  // Somebody who gives a command wants that one, and no other tried in its place.
  if (row.contains("compile") || row.contains("run")) {
    language->dialects.clear();
    language->warm.clear();
  }
  for (const auto& [key, value] : row.items()) {
    try {
      if (key == "dialects") {
        ASSIGN_OR_RETURN(language->dialects, ReadDialects(value));
      } else if (!SetField(*language, key, value)) {
        return BadInput("there is no field ", Quoted(key));
      }
    } catch (const Json::exception& error) {
      return BadInput(Quoted(key), ": ", JsonErrorText(error));
    }
  }
  for (std::string& extension : language->extensions)
    extension = Cat(extension.starts_with('.') ? "" : ".", Lower(extension));
  return CheckRow(*language);
}

absl::Status AddTable(std::string_view file, std::string_view text, Languages& languages) {
  ASSIGN_OR_RETURN(const Json table, ParseJson(file, text));
  if (!table.is_object() || table.size() != 1 || !table.contains("languages") ||
      !table["languages"].is_array()) {
    return BadInput(Printable(file), ": expected {\"languages\": [...]} and nothing else");
  }
  int number = 0;
  for (const Json& row : table["languages"]) {
    ++number;
    if (const absl::Status status = AddRow(row, languages); !status.ok()) {
      return BadInput(Printable(file), ": language ", number, ": ", MessageOf(status));
    }
  }
  return absl::OkStatus();
}

}  // namespace

fs::path SettingsFile(const fs::path& settings) {
  if (!settings.empty()) return settings;
  const fs::path own = ConfigFolder() / "settings.json";
  return own.is_absolute() && Exists(own) ? own : fs::path();
}

absl::StatusOr<Languages> LoadLanguages(const fs::path& settings) {
  Languages languages;
  RETURN_IF_ERROR(AddTable("languages.json", LanguageTable().front().text, languages));
  std::ranges::reverse(languages);
  const fs::path file = SettingsFile(settings);
  if (file.empty()) return languages;
  ASSIGN_OR_RETURN(const std::string text, ReadFile(file, 1));
  RETURN_IF_ERROR(AddTable(file.native(), text, languages));
  return languages;
}

const Language* LanguageByExtension(const Languages& languages, const fs::path& name) {
  for (const Language& language : languages) {
    if (IsOneOf(Lower(name.extension().native()), language.extensions)) return &language;
  }
  return nullptr;
}

// One sure sign is enough, or two plain ones.
const Language* LanguageByText(const Languages& languages, std::string_view text) {
  const std::string lower = Lower(text);
  const auto is_there = [&](const std::string& sign) { return Contains(lower, Lower(sign)); };
  const Language* best = nullptr;
  ptrdiff_t best_score = 1;
  for (const Language& language : languages) {
    const ptrdiff_t score = 10 * std::ranges::count_if(language.sure_signs, is_there) +
                            std::ranges::count_if(language.signs, is_there);
    if (score > best_score) {
      best = &language;
      best_score = score;
    }
  }
  return best;
}

}  // namespace crosscheck
