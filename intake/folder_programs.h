// Joins sources and their helpers into programs.
#pragma once

#include "intake/project.h"

namespace crosscheck {

// Every source and header that was found.
std::vector<ProjectFile> ProjectFilesOf(const Discovery& found);

// What becomes of the files of a discovery, by their paths.
struct Joins {
  void Add(const std::vector<Project::Program>& made);

  // Replaces each entry with its program, and lists the parts as skipped.
  void ApplyTo(Discovery& found) const;

  // A part that is a program too is in both.
  std::map<std::string, Submission> programs;
  std::map<std::string, Skipped> parts;
};

// Where nothing says whose a file is. A folder's sources are joined if they are all one program, or
// if its subfolders are `src` and its kin. Files that `paths` name directly stay apart.
void JoinFolderPrograms(const std::vector<std::string>& paths, std::string_view problem,
                        Discovery& found);

}  // namespace crosscheck
