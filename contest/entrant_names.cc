#include "contest/entrant_names.h"

#include <map>
#include <set>

#include "base/display.h"
#include "base/names.h"
#include "base/pattern.h"
#include "base/strings.h"
#include "contest/export_names.h"

namespace crosscheck {
namespace {

using Files = std::vector<NamedFile*>;

// Only programs for a known problem show the shape. Anything may lie beside them.
bool ShowsShape(const NamedFile& file, size_t level) {
  return file.is_program && file.problem && level < file.names.size();
}

std::string KeyAt(const NamedFile& file, size_t level) { return NameKey(file.names[level].text); }

// Small numbers and dates are more often attempts than people.
bool IsNumbering(const PathName& name) {
  const std::string& text = name.text;
  const bool is_id = text.size() >= 3 && text.size() <= 7 &&
                     text.find_first_not_of("0123456789") == std::string::npos;
  return !is_id && text.find_first_not_of("0123456789-_. ") == std::string::npos;
}

// Whether some problem was handed in under two names at this level.
bool HasRivals(const Files& files, size_t level, const auto& counts) {
  std::map<std::optional<size_t>, std::set<std::string>> names;
  return std::ranges::any_of(files, [&](const NamedFile* file) {
    if (!ShowsShape(*file, level) || !counts(file->names[level])) return false;
    names[file->problem].insert(KeyAt(*file, level));
    return names[file->problem].size() > 1;
  });
}

// Where most of the roster's names are.
std::optional<size_t> RosterLevel(const Files& files) {
  std::map<size_t, size_t> counts;
  for (const NamedFile* file : files) {
    const auto listed = std::ranges::find(file->names, true, &PathName::on_roster);
    if (listed != file->names.end()) ++counts[listed - file->names.begin()];
  }
  if (counts.empty()) return std::nullopt;
  return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })
      ->first;
}

// Below the folders that every file shares. Nothing if no file shows that.
std::optional<size_t> EntrantLevel(const Files& files, size_t first) {
  if (const std::optional<size_t> level = RosterLevel(files); level >= first) return level;
  std::optional<size_t> first_folder;
  std::optional<size_t> last;
  const auto counts = [&](const PathName& name) { return !first_folder || !IsNumbering(name); };
  for (size_t level = first;; ++level) {
    std::set<std::string> folders;
    bool is_below_arguments = false;
    for (const NamedFile* file : files) {
      if (!ShowsShape(*file, level)) continue;
      last = level;
      if (file->names[level].is_stem) continue;
      folders.insert(KeyAt(*file, level));
      is_below_arguments |= !file->names[level].is_argument;
    }
    if (last != level) return first_folder ? first_folder : last;
    if (folders.size() > 1 || HasRivals(files, level, counts)) return level;
    if (is_below_arguments && !first_folder) first_folder = level;
  }
}

// Whether the names at this level are more like several people than like one person's attempts.
bool LookLikePeople(const Files& files, size_t level) {
  constexpr size_t kMostAttempts = 4;
  if (HasRivals(files, level,
                [](const PathName& name) { return !name.is_stem && !IsNumbering(name); }))
    return true;
  std::map<std::string, std::set<std::optional<size_t>>> problems;
  std::map<std::optional<size_t>, std::set<std::string>> stems;
  for (const NamedFile* file : files) {
    if (!ShowsShape(*file, level) || IsNumbering(file->names[level])) continue;
    problems[KeyAt(*file, level)].insert(file->problem);
    if (LastNumber(file->names[level].text) == 0) stems[file->problem].insert(KeyAt(*file, level));
  }
  return std::ranges::count_if(problems, [](const auto& one) { return one.second.size() > 1; }) >
             1 ||
         std::ranges::any_of(stems,
                             [](const auto& one) { return one.second.size() > kMostAttempts; });
}

bool MayBePerson(const PathName& name) {
  const std::string key = NameKey(name.text);
  return !IsNumbering(name) && std::ranges::none_of(Words(key), IsWordForAVersion);
}

void Name(NamedFile& file, const PathName& name) {
  file.entrant = name.text;
  file.doubt.clear();
  file.group = name.group;
  file.is_named_by_stem = name.is_stem && !name.on_roster;
}

std::string WithoutNumber(std::string_view name) {
  const std::string key = NameKey(name);
  return key.substr(0, key.find_last_not_of("0123456789 ") + 1);
}

void NameFrom(const Files& files, size_t first) {
  const std::optional<size_t> found = EntrantLevel(files, first);
  if (!found) return;
  const size_t level = *found;
  std::map<std::string, Files> by_name;
  for (NamedFile* file : files) {
    if (level < file->names.size() && (file->problem || !file->names[level].is_stem))
      by_name[KeyAt(*file, level)].push_back(file);
  }
  const auto is_class = [&](const auto& named) {
    const PathName& name = named.second.front()->names[level];
    // Under a class's name, or one that the user set beside others, two plain names are enough.
    const bool is_likely = LooksLikeClass(name.text) || (name.is_argument && !name.is_shared);
    return !name.on_roster && (LookLikePeople(named.second, level + 1) ||
                               (is_likely && HasRivals(named.second, level + 1, MayBePerson)));
  };
  const bool among_classes = std::ranges::any_of(by_name, is_class);
  for (const auto& named : by_name) {
    const Files& theirs = named.second;
    const PathName& name = theirs.front()->names[level];
    const bool has_names_below = std::ranges::all_of(theirs, [&](const NamedFile* file) {
      return !ShowsShape(*file, level) || ShowsShape(*file, level + 1);
    });
    if (!is_class(named) && !(among_classes && name.is_argument && has_names_below &&
                              EntrantLevel(theirs, level + 1))) {
      // One spelling for all of them.
      for (NamedFile* file : theirs) {
        Name(*file, file->names[level]);
        file->entrant = name.text;
      }
    } else if (name.is_argument) {
      NameFrom(theirs, level + 1);
    } else {
      for (NamedFile* file : theirs)
        file->doubt =
            Cat(Quoted(name.text),
                " may be an entrant or a group of them; --roster or --pattern tells which");
    }
  }
}

}  // namespace

bool IsWordForAnAttempt(std::string_view name) {
  return IsOneOf(WithoutNumber(name),
                 Words("try attempt version v first second third old new final latest late backup "
                       "resit resubmission resubmissions"));
}

bool IsWordForAVersion(std::string_view word) {
  return IsWordForAnAttempt(word) ||
         IsOneOf(WithoutNumber(word), Words("fix fixed corrected copy draft test slow fast brute "
                                            "naive greedy dp wrong right ac wa tle"));
}

bool LooksLikeClass(std::string_view name) {
  static const Pattern shape =
      *Pattern::Compile(R"((?i)^(\d{1,2}\W?\pL|(class|group|section)[\W_]?\w{1,3})$)");
  return shape.Search(name).has_value();
}

bool IsCommonWord(std::string_view name, bool is_stem) {
  static const std::vector<std::string_view> words = Words(
      "export class contest submissions submission solutions solution sol problems tasks src "
      "source code day round statements docs tests samples files");
  const std::string key = NameKey(name);
  const std::string word = WithoutNumber(name);
  // As in submission_1043, which is somebody's.
  if (word.starts_with("submission") && LastNumber(key) >= 100) return false;
  return key.empty() || IsOneOf(word, words) || IsWordForAnAttempt(name) ||
         (is_stem && IsOneOf(word, Words("main program")));
}

void FindEntrants(const Files& files) {
  NameFrom(files, 0);
  for (NamedFile* file : files) {
    const auto listed = std::ranges::find(file->names, true, &PathName::on_roster);
    if (listed != file->names.end()) Name(*file, *listed);
  }
}

}  // namespace crosscheck
