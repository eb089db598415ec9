#include "contest/entrant_names.h"

#include <map>
#include <set>

#include "base/display.h"
#include "base/names.h"
#include "base/strings.h"

namespace crosscheck {
namespace {

using Files = std::vector<NamedFile*>;

// Only programs for a known problem show the shape. Anything may lie beside them.
bool ShowsShape(const NamedFile& file, size_t level) {
  return file.is_source && file.problem && level < file.names.size();
}

std::string KeyAt(const NamedFile& file, size_t level) { return NameKey(file.names[level].text); }

// Whether some problem was handed in under two names at this level.
bool HasRivals(const Files& files, size_t level, bool (*counts)(const PathName&)) {
  std::map<std::optional<size_t>, std::set<std::string>> names;
  return std::ranges::any_of(files, [&](const NamedFile* file) {
    if (!ShowsShape(*file, level) || !counts(file->names[level])) return false;
    names[file->problem].insert(KeyAt(*file, level));
    return names[file->problem].size() > 1;
  });
}

// Below the folders that every file shares.
size_t EntrantLevel(const Files& files, size_t first) {
  std::optional<size_t> first_folder;
  for (size_t level = first;; ++level) {
    std::set<std::string> folders;
    bool any = false;
    for (const NamedFile* file : files) {
      if (!ShowsShape(*file, level)) continue;
      any = true;
      const PathName& name = file->names[level];
      if (name.on_roster) return level;
      if (name.is_stem) continue;
      folders.insert(KeyAt(*file, level));
      if (!name.is_argument && !first_folder) first_folder = level;
    }
    if (!any) return first_folder.value_or(std::max(level, first + 1) - 1);
    if (folders.size() > 1 || HasRivals(files, level, [](const PathName&) { return true; }))
      return level;
  }
}

void NameFrom(const Files& files, size_t first) {
  const size_t level = EntrantLevel(files, first);
  std::map<std::string, Files> by_name;
  for (NamedFile* file : files) {
    if (level < file->names.size() && (file->problem || !file->names[level].is_stem))
      by_name[KeyAt(*file, level)].push_back(file);
  }
  for (const auto& [key, theirs] : by_name) {
    const PathName& name = theirs.front()->names[level];
    const bool may_be_a_class =
        !name.on_roster && HasRivals(theirs, level + 1, [](const PathName& below) {
          return !below.is_stem &&
                 below.text.find_first_not_of("0123456789-_. ") != std::string::npos;
        });
    if (may_be_a_class && name.is_argument) {
      NameFrom(theirs, level + 1);
      continue;
    }
    for (NamedFile* file : theirs) {
      (may_be_a_class ? file->doubt : file->entrant) =
          may_be_a_class ? Cat(Quoted(name.text), " may be an entrant or a group of them; ",
                               "--roster or --pattern tells which")
                         : name.text;
    }
  }
}

}  // namespace

bool IsCommonWord(std::string_view name, bool is_stem) {
  static const std::vector<std::string_view> words = Words(
      "export class contest submissions submission solutions solution sol problems tasks src "
      "source "
      "code try attempt version v day round first second third old new final latest backup "
      "statements docs tests samples files");
  const std::string key = NameKey(name);
  const std::string word = key.substr(0, key.find_last_not_of("0123456789 ") + 1);
  return key.empty() || IsOneOf(word, words) || (is_stem && IsOneOf(word, Words("main program")));
}

void FindEntrants(const Files& files) {
  NameFrom(files, 0);
  for (NamedFile* file : files) {
    const auto listed = std::ranges::find(file->names, true, &PathName::on_roster);
    if (listed == file->names.end()) continue;
    file->entrant = listed->text;
    file->doubt.clear();
  }
}

}  // namespace crosscheck
