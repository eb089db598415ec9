#include "contest/attribution.h"

#include "base/display.h"
#include "base/names.h"
#include "contest/contest_package.h"
#include "contest/path_reading.h"
#include "judge/folder_programs.h"

namespace crosscheck {
namespace {

struct File : NamedFile {
  std::string path;
  PathReading reading;
  const Submission* submission = nullptr;
  std::string skipped_for;
};

// Two people of one name keep their ids, in brackets.
void TellNamesakesApart(std::vector<File>& files) {
  std::map<std::pair<fs::path, std::string>, std::set<std::string>> ids;
  for (const File& file : files) {
    if (!file.reading.origin.entrant_id.empty())
      ids[{file.reading.export_folder, NameKey(file.entrant)}].insert(
          file.reading.origin.entrant_id);
  }
  for (File& file : files) {
    if (ids[{file.reading.export_folder, NameKey(file.entrant)}].size() > 1)
      Append(file.entrant, " (", file.reading.origin.entrant_id, ")");
  }
}

void NameEntrants(std::vector<File>& files, const std::optional<Roster>& roster) {
  std::vector<NamedFile*> open;
  for (File& file : files) {
    file.names = file.reading.names;
    file.problem = file.reading.origin.problem;
    file.entrant = file.reading.origin.entrant;
    if (file.entrant.empty() && file.reading.export_folder.empty()) open.push_back(&file);
  }
  // Beside files that name their entrants, the export's own folder is nobody.
  for (NamedFile* file : open.size() < files.size() ? open : std::vector<NamedFile*>())
    std::erase_if(file->names,
                  [](const PathName& name) { return name.is_shared && !name.on_roster; });
  FindEntrants(open);
  TellNamesakesApart(files);
  std::map<std::string, std::string> spellings;
  for (File& file : files) {
    if (NameKey(file.entrant).empty()) file.entrant.clear();
    if (roster) file.entrant = roster->Find(file.entrant).value_or(file.entrant);
    file.entrant = spellings.emplace(NameKey(file.entrant), file.entrant).first->second;
  }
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

auto Age(const File& file) {
  std::error_code error;
  return std::tuple(file.reading.origin.attempt,
                    file.submission == nullptr ? fs::file_time_type()
                                               : fs::last_write_time(file.submission->file, error),
                    SortKey(file.path));
}

std::vector<File> ReadFiles(const Discovery& found, const PathReader& reader,
                            const std::set<fs::path>& records, std::vector<Skipped>& skipped) {
  std::vector<File> files;
  for (const Submission& submission : found.submissions)
    files.push_back(
        {{.is_source = true}, submission.path, reader.Read(submission.path, false), &submission});
  for (const Skipped& file : found.skipped) {
    const bool is_folder = file.reason == kEmptyFolder;
    if (file.suspect && !file.reason.starts_with(kPartOf) && !records.contains(file.path)) {
      files.push_back({{}, file.path, reader.Read(file.path, is_folder), nullptr, file.reason});
      if (!is_folder) continue;
    }
    skipped.push_back({file.path, file.reason});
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
  const PathReader reader(paths, clues, known_folders);
  std::set<std::string> programs;
  for (const Submission& submission : found.submissions) {
    if (reader.Read(submission.path, false).stem_is_problem) programs.insert(submission.path);
  }
  AttachUsedSources(programs, found);
  JoinFolderPrograms(programs, found);

  Attribution attribution;
  std::vector<File> files = ReadFiles(found, reader, records, attribution.skipped);
  NameEntrants(files, clues.roster);

  std::map<std::string, HandIn> by_name;
  const auto hand_in_of = [&](const std::string& name) -> HandIn& {
    HandIn& hand_in = by_name[SortKey(name)];
    hand_in.entrant = name;
    hand_in.attempts.resize(clues.problems.labels().size());
    return hand_in;
  };
  if (clues.roster) std::ranges::for_each(clues.roster->names(), hand_in_of);
  std::multimap<decltype(Age(File())), const File*> by_age;
  for (const File& file : files) {
    if (!file.entrant.empty()) hand_in_of(file.entrant);
    const std::string obstacle = Obstacle(file, clues.problems);
    if (obstacle.empty()) by_age.emplace(Age(file), &file);
    if (!obstacle.empty() && obstacle != kEmptyFolder)
      attribution.unassigned.push_back({file.path, obstacle, file.entrant});
  }
  for (const auto& [age, file] : by_age)
    hand_in_of(file->entrant).attempts[file->problem.value_or(0)].push_back(*file->submission);
  for (auto& [key, hand_in] : by_name) attribution.hand_ins.push_back(std::move(hand_in));
  std::ranges::sort(attribution.unassigned, {}, &Unassigned::path);
  return attribution;
}

}  // namespace crosscheck
