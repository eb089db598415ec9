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
  if (open.size() < files.size()) {
    for (NamedFile* file : open)
      std::erase_if(file->names,
                    [](const PathName& name) { return name.is_shared && !name.on_roster; });
  }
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
  std::vector<Submission> submissions;
  submissions.reserve(attempts.size());
  for (const File* file : attempts) submissions.push_back(*file->submission);
  return submissions;
}

void WarnOfMerges(const std::vector<File>& files, Attribution& attribution) {
  std::map<std::string, std::set<std::string>> groups;
  for (const File& file : files) {
    if (!file.entrant.empty() && !file.group.empty()) groups[file.entrant].insert(file.group);
  }
  std::erase_if(groups, [](const auto& entrant) { return entrant.second.size() < 2; });
  if (!groups.empty()) {
    attribution.warnings.push_back(
        Cat(groups.begin()->first, " is in ", Join(groups.begin()->second, " and "),
            ", and is taken for one entrant",
            groups.size() > 1 ? Cat(", as with ", Count(groups.size() - 1, "more name")) : ""));
  }
  const std::vector<HandIn>& all = attribution.hand_ins;
  if (all.size() == 1 && std::ranges::any_of(all[0].attempts, [](const auto& attempts) {
        return attempts.size() > 1;
      })) {
    attribution.warnings.push_back(
        Cat("every file is taken for an attempt of ", all[0].entrant,
            ". If there are several entrants, give --roster or --pattern"));
  }
}

std::vector<File> ReadFiles(const Discovery& found, const PathReader& reader,
                            const std::set<fs::path>& records, std::vector<Skipped>& skipped) {
  std::vector<File> files;
  files.reserve(found.submissions.size());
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
  std::map<std::string, size_t> problem_of;
  for (const Submission& submission : found.submissions) {
    if (const std::optional<size_t> problem = reader.Read(submission.path, false).origin.problem)
      problem_of[submission.path] = *problem;
  }
  AttachUsedSources(problem_of, found);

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
  WarnOfMerges(files, attribution);
  return attribution;
}

}  // namespace crosscheck
