#include "contest/attribution.h"

#include "base/display.h"
#include "base/names.h"
#include "contest/contest_package.h"
#include "contest/namesakes.h"
#include "contest/path_reading.h"
#include "intake/folder_programs.h"

namespace crosscheck {
namespace {

struct File : OwnedFile {
  const Submission* submission = nullptr;
  std::string skipped_for;
};

// By path.
using FileMap = std::map<std::string, File>;

// People do save programs in a folder such as cmake-build-debug, but in no hidden one.
bool MayHideWork(const Skipped& file) {
  const std::string name = fs::path(file.path).filename();
  return file.suspect ||
         (file.reason == kToolFolder && !name.starts_with('.') && !name.starts_with("__"));
}

// Helpers would make one entrant's project look like a class.
void MarkPrograms(const std::vector<ProjectFile>& sources, FileMap& files) {
  for (const Project::Program& program : Project(sources, true).Programs())
    files.at(program.entry->path).is_program = true;
}

// The sources, the headers and all else that may be somebody's work.
FileMap ReadPaths(const Discovery& found, const PathReader& reader,
                  const std::set<fs::path>& records, std::vector<ProjectFile>& sources) {
  FileMap files;
  const auto add = [&](const std::string& path, bool is_folder) -> const File& {
    File& file = files[path];
    file.path = path;
    file.reading = reader.Read(path, is_folder);
    file.names = file.reading.names;
    file.problem = file.reading.origin.problem;
    file.entrant = file.reading.origin.entrant;
    file.group = file.reading.group;
    return file;
  };
  for (ProjectFile& source : sources) {
    const File& file = add(source.path, false);
    source.place = file.reading.place;
    source.problem = file.problem;
  }
  for (const Skipped& file : found.skipped) {
    if (MayHideWork(file) && !records.contains(file.path) && !files.contains(file.path))
      add(file.path, file.reason == kEmptyFolder);
  }
  return files;
}

std::vector<std::string> NameEntrants(FileMap& files, const std::optional<Roster>& roster) {
  std::vector<NamedFile*> open;
  for (auto& [path, file] : files) {
    if (file.entrant.empty() && file.reading.export_folder.empty()) open.push_back(&file);
  }
  // Beside files that name their entrants, the export's own folder is nobody.
  if (open.size() < files.size()) {
    for (NamedFile* file : open)
      std::erase_if(file->names,
                    [](const PathName& name) { return name.is_shared && !name.on_roster; });
  }
  FindEntrants(open);
  std::vector<OwnedFile*> named;
  for (auto& [path, file] : files) {
    if (NameKey(file.entrant).empty()) file.entrant.clear();
    if (!file.entrant.empty()) named.push_back(&file);
  }
  return TellPeopleApart(named, roster);
}

// In a folder for each problem, a file's name is its entrant's, unless it is a header or a helper.
// ana_maths.py is then Ana's, and utils.py is nobody's and serves the programs beside it. Returns
// those that are nobody's.
std::set<std::string> PlaceLooseHelpers(const std::vector<ProjectFile>& sources, bool has_roster,
                                        FileMap& files) {
  std::map<std::string, std::string> with_programs;  // By key.
  std::set<fs::path> headers;
  for (const ProjectFile& source : sources) {
    const File& file = files.at(source.path);
    if (file.is_program && !file.entrant.empty())
      with_programs[NameKey(file.entrant)] = file.entrant;
    if (source.source == nullptr && !LooksLikeEntryPoint(source.place, SourceText(source.file)))
      headers.insert(fs::path(source.place).replace_extension());
  }
  std::set<std::string> nobodys;
  for (const ProjectFile& source : sources) {
    File& file = files.at(source.path);
    if (file.is_program || !file.doubt.empty() || (!file.entrant.empty() && !file.is_named_by_stem))
      continue;
    std::string key = NameKey(file.entrant);
    if (with_programs.contains(key) ||
        (source.source != nullptr && RunsByItself(source.place, SourceText(source.file))))
      continue;
    while (!with_programs.contains(key) && Contains(key, " ")) key.erase(key.rfind(' '));
    if (with_programs.contains(key)) {
      file.entrant = with_programs.at(key);
    } else if (has_roster || file.entrant.empty() || HasNameOfHelper(source.place) ||
               headers.contains(fs::path(source.place).replace_extension())) {
      file.entrant.clear();
      nobodys.insert(source.path);
    } else {
      file.doubt =
          "another program uses it, so it may be a helper or an entrant's work; --roster tells "
          "which";
    }
  }
  return nobodys;
}

// A link to somebody else's source would get their mark, and show their source.
void RefuseLinksToOthers(const std::vector<ProjectFile>& sources, FileMap& files) {
  std::error_code error;
  std::map<fs::path, std::string> owners;
  for (const ProjectFile& source : sources) {
    if (!IsLink(source.file))
      owners[fs::canonical(source.file, error)] = files.at(source.path).entrant;
  }
  for (const ProjectFile& source : sources) {
    File& file = files.at(source.path);
    const auto owner =
        IsLink(source.file) ? owners.find(fs::canonical(source.file, error)) : owners.end();
    if (owner != owners.end() && owner->second != file.entrant)
      file.doubt = "a link to a file that is not this entrant's";
  }
}

// No program gets a file that is somebody else's.
Joins JoinEachEntrantsFiles(const std::vector<ProjectFile>& sources,
                            const std::set<std::string>& unowned, const FileMap& files,
                            Discovery& found) {
  std::map<std::string, std::vector<ProjectFile>> projects;
  std::map<fs::path, std::string> owners;  // By where the file is stored.
  std::map<fs::path, std::set<std::string>> entrants_in;
  std::vector<ProjectFile> nobodys;
  for (const ProjectFile& source : sources) {
    const File& file = files.at(source.path);
    if (unowned.contains(source.path)) {
      nobodys.push_back(source);
      continue;
    }
    owners[source.file.lexically_normal()] = file.doubt.empty() ? file.entrant : "";
    if (file.entrant.empty() || !file.doubt.empty()) continue;
    projects[file.entrant].push_back(source);
    entrants_in[source.place.parent_path()].insert(file.entrant);
  }
  for (const ProjectFile& source : nobodys) {
    for (const std::string& entrant : entrants_in[source.place.parent_path()])
      projects[entrant].push_back(source);
  }
  for (Submission& submission : found.submissions) {
    std::erase_if(submission.beside, [&](const auto& header) {
      const auto owner = owners.find(header.second.lexically_normal());
      return owner != owners.end() && owner->second != files.at(submission.path).entrant;
    });
  }
  Joins joins;
  for (const auto& [entrant, theirs] : projects) {
    std::vector<Project::Program> programs = Project(theirs, false).Programs();
    std::erase_if(programs, [&](const Project::Program& one) {
      return files.at(one.entry->path).entrant.empty();
    });
    joins.Add(programs);
  }
  return joins;
}

// Empty for a file that can be marked.
std::string Obstacle(const File& file, const ProblemIndex& problems) {
  if (file.submission == nullptr) return file.skipped_for;
  if (!file.reading.origin.refusal.empty()) return file.reading.origin.refusal;
  if (!file.problem) {
    return Cat("neither its name nor its folder is a problem's label (",
               Join(problems.labels(), ", "), ") or name");
  }
  if (!file.doubt.empty()) return file.doubt;
  return file.entrant.empty() ? "its path names no entrant; --pattern can say where the name is"
                              : "";
}

// Numbers tell the order only if every attempt has one.
std::vector<Submission> OldestFirst(std::vector<const File*> attempts) {
  const bool numbered = std::ranges::all_of(
      attempts, [](const File* file) { return file->reading.origin.attempt != 0; });
  std::ranges::sort(attempts, {}, [&](const File* file) {
    const uint64_t number = file->reading.origin.attempt;
    std::error_code error;
    return std::tuple(numbered ? number : 0, fs::last_write_time(file->submission->file, error),
                      number, SortKey(file->path));
  });
  return Mapped(attempts, [](const File* file) { return *file->submission; });
}

void WarnOfSingleEntrant(Attribution& attribution) {
  const std::vector<HandIn>& all = attribution.hand_ins;
  if (all.size() == 1 && std::ranges::any_of(all[0].attempts, [](const auto& attempts) {
        return attempts.size() > 1;
      })) {
    attribution.warnings.push_back(
        Cat("every file is taken for an attempt of ", all[0].entrant,
            ". If there are several entrants, give --roster or --pattern"));
  }
}

// What needs no mark goes to `skipped`. An empty folder is in both lists, since it gives a row.
std::vector<File> FilesToMark(const Discovery& found, const FileMap& named, const Joins& joins,
                              std::vector<Skipped>& skipped) {
  std::vector<File> files;
  files.reserve(found.submissions.size());
  std::set<std::pair<std::string, std::optional<size_t>>> handed_in;
  for (const Submission& submission : found.submissions) {
    File& file = files.emplace_back(named.at(submission.path));
    file.submission = &submission;
    handed_in.insert({{file.entrant, file.problem},
                      {file.entrant, std::nullopt},
                      {"", file.problem},
                      {"", std::nullopt}});
  }
  for (const Skipped& other : found.skipped) {
    const auto known = named.find(other.path);
    bool may_be_work =
        MayHideWork(other) && known != named.end() && !joins.parts.contains(other.path);
    if (may_be_work && (other.reason == kToolFile || other.reason == kToolFolder)) {
      const File& file = known->second;
      // Among files that are named after people, ana.exe is Ana's, and Makefile is nobody's.
      const bool is_nobodys =
          file.is_named_by_stem && Lower(fs::path(other.path).extension().native()) != ".exe";
      may_be_work = !is_nobodys && !handed_in.contains({file.entrant, file.problem});
    }
    if (may_be_work) files.emplace_back(known->second).skipped_for = other.reason;
    if (!may_be_work || other.reason == kEmptyFolder) skipped.push_back({other.path, other.reason});
  }
  return files;
}

}  // namespace

absl::StatusOr<Attribution> Attribute(const std::vector<std::string>& paths, Discovery found,
                                      const Clues& clues) {
  ASSIGN_OR_RETURN(const auto known_folders, ReadContestPackages(found.documents, clues.problems));
  std::set<fs::path> packages;
  for (const auto& [folder, origin] : known_folders)
    packages.insert(folder.parent_path().parent_path());
  std::set<fs::path> records;
  for (const auto& [shown, file] : found.documents) {
    if (packages.contains(shown.parent_path())) records.insert(shown);
  }
  std::vector<ProjectFile> sources = ProjectFilesOf(found);
  FileMap named = ReadPaths(found, PathReader(paths, clues, known_folders), records, sources);
  MarkPrograms(sources, named);
  Attribution attribution = {.warnings = NameEntrants(named, clues.roster)};
  const std::set<std::string> unowned = PlaceLooseHelpers(sources, clues.roster.has_value(), named);
  RefuseLinksToOthers(sources, named);
  const Joins joins = JoinEachEntrantsFiles(sources, unowned, named, found);
  joins.ApplyTo(found);
  const std::vector<File> files = FilesToMark(found, named, joins, attribution.skipped);

  std::map<std::string, HandIn> by_name;
  const auto hand_in_of = [&](const std::string& name) -> HandIn& {
    HandIn& hand_in = by_name[SortKey(name)];
    hand_in.entrant = name;
    hand_in.attempts.resize(clues.problems.labels().size());
    return hand_in;
  };
  if (clues.roster) {
    for (const RosterRow& row : clues.roster->rows()) hand_in_of(row.title).row = &row;
  }
  std::map<std::pair<std::string, size_t>, std::vector<const File*>> attempts;
  for (const File& file : files) {
    if (!file.entrant.empty()) hand_in_of(file.entrant);
    const std::string obstacle = Obstacle(file, clues.problems);
    if (obstacle.empty()) attempts[{file.entrant, file.problem.value_or(0)}].push_back(&file);
    if (!obstacle.empty() && obstacle != kEmptyFolder)
      attribution.unassigned.push_back({file.path, obstacle, file.entrant});
  }
  for (const auto& [cell, theirs] : attempts)
    hand_in_of(cell.first).attempts[cell.second] = OldestFirst(theirs);
  for (auto& [key, hand_in] : by_name) attribution.hand_ins.push_back(std::move(hand_in));
  std::ranges::sort(attribution.unassigned, {}, &Unassigned::path);
  WarnOfSingleEntrant(attribution);
  return attribution;
}

}  // namespace crosscheck
