#include "intake/folder_programs.h"

#include <ranges>

#include "base/display.h"
#include "base/strings.h"

namespace crosscheck {
namespace {

// A larger tree is a class, and its files need not all be read.
constexpr size_t kMostSourcesOfAProgram = 64;

using Files = std::vector<ProjectFile>;

size_t CountSources(const Files& files) {
  return std::ranges::count_if(files, &ProjectFile::source);
}

// Such a folder is a part of a project, and no person's.
bool IsPartOfProject(const fs::path& name) {
  return IsOneOf(
      Lower(name.native()),
      Words("src source sources include includes inc headers lib libs app util utils test tests"));
}

// Nothing unless all the sources are one program. One that nothing uses may be somebody else's.
std::vector<Project::Program> OnlyProgram(const Files& files) {
  if (files.size() < 2 || CountSources(files) > kMostSourcesOfAProgram) return {};
  std::vector<Project::Program> programs = Project(files, true).Programs();
  if (programs.size() != 1 || !programs.front().unused.empty()) programs.clear();
  return programs;
}

// Folders side by side may be people's, unless they are Java's packages.
bool StaysWithOnePerson(const Project::Program& program) {
  const std::string own = program.entry->place.parent_path() / "";
  return std::ranges::all_of(program.parts, [&](const ProjectFile* part) {
    return part->place.native().starts_with(own) ||
           SourceLinks(part->place, SourceText(part->file)).has_package;
  });
}

// `files` are those in and below a folder whose path has `depth` parts.
void JoinBelow(const Files& files, size_t depth, Joins& joins) {
  Files own;
  std::map<fs::path, Files> subfolders;
  for (const ProjectFile& file : files) {
    const std::vector<fs::path> parts(file.place.begin(), file.place.end());
    (parts.size() > depth + 1 ? subfolders[parts[depth]] : own).push_back(file);
  }
  if (subfolders.contains("src") &&
      std::ranges::all_of(subfolders | std::views::keys, IsPartOfProject) &&
      CountSources(files) <= kMostSourcesOfAProgram)
    return joins.Add(Project(files, true).Programs());
  const std::vector<Project::Program> whole = OnlyProgram(files);
  if (!whole.empty() && (StaysWithOnePerson(whole.front()) ||
                         std::ranges::all_of(subfolders | std::views::keys, IsPartOfProject)))
    return joins.Add(whole);
  if (!subfolders.empty()) joins.Add(OnlyProgram(own));
  for (const auto& [name, theirs] : subfolders) JoinBelow(theirs, depth + 1, joins);
}

}  // namespace

std::vector<ProjectFile> ProjectFilesOf(const Discovery& found) {
  std::vector<ProjectFile> files;
  files.reserve(found.submissions.size() + found.headers.size());
  for (const Submission& one : found.submissions)
    files.push_back({one.path, fs::path(one.path).lexically_normal(), one.file, &one});
  for (const auto& [path, file] : found.headers)
    files.push_back({path, fs::path(path).lexically_normal(), file});
  return files;
}

void Joins::Add(const std::vector<Project::Program>& made) {
  for (const Project::Program& program : made) {
    const std::string& entry = program.entry->path;
    programs.emplace(entry, program.submission);
    for (const ProjectFile* part : program.parts) {
      parts.emplace(part->path, part->source != nullptr
                                    ? Skipped{part->path, "judged as a part of " + entry, true}
                                    : Skipped{part->path, std::string(kUsedHeader)});
    }
    for (const ProjectFile* other : program.unused)
      parts.emplace(
          other->path,
          Skipped{other->path, Cat("it has no main, and ", entry, " does not use it"), true});
  }
}

void Joins::ApplyTo(Discovery& found) const {
  for (Skipped& file : found.skipped) {
    if (parts.contains(file.path)) file = parts.at(file.path);
  }
  std::vector<Submission> submissions;
  for (Submission& one : found.submissions) {
    const auto program = programs.find(one.path);
    if (program == programs.end() && parts.contains(one.path)) {
      found.skipped.push_back(parts.at(one.path));
    } else {
      // An archive may hold two files of one name.
      submissions.push_back(
          program != programs.end() && program->second.file == one.file ? program->second : one);
    }
  }
  found.submissions = std::move(submissions);
}

void JoinFolderPrograms(const std::vector<std::string>& paths, std::string_view problem,
                        Discovery& found) {
  std::map<fs::path, Files> by_argument;
  std::set<fs::path> arguments;
  for (const std::string& path : paths)
    arguments.insert((fs::path(Printable(path)) / "").parent_path());
  for (ProjectFile& file : ProjectFilesOf(found)) {
    file.is_named_for_problem = Lower(file.place.stem().native()) == Lower(problem);
    fs::path above = file.path;
    while (!arguments.contains(above) && above != above.parent_path()) above = above.parent_path();
    by_argument[above].push_back(file);
  }
  Joins joins;
  for (const auto& [argument, files] : by_argument) {
    const fs::path top = (argument / "x").lexically_normal();
    JoinBelow(files, std::distance(top.begin(), top.end()) - 1, joins);
  }
  joins.ApplyTo(found);
}

}  // namespace crosscheck
