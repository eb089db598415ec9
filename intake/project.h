// Finds the files that a program needs among those that belong together, such as one entrant's.
#pragma once

#include <map>

#include "intake/discover.h"
#include "toolchain/source_links.h"

namespace crosscheck {

struct ProjectFile {
  std::string path;  // As reported.
  fs::path place;    // As its author had it. An export may have renamed it.
  fs::path file;
  const Submission* source = nullptr;  // Null for a header.
  std::optional<size_t> problem;
  bool is_named_for_problem = false;
};

// Such as util, helpers or FastReader, which is nobody's name.
bool HasNameOfHelper(const fs::path& place);

class Project {
 public:
  // With `may_be_several_people`, a source that runs by itself is a helper only if the names say
  // so.
  Project(const std::vector<ProjectFile>& files, bool may_be_several_people);

  struct Program {
    const ProjectFile* entry;
    std::vector<const ProjectFile*> parts;   // The other sources and headers that it uses.
    std::vector<const ProjectFile*> unused;  // Sources of its tree that have no main either.
    Submission submission;
  };

  // Every source is an entry, or is a part of one, or lies unused in one. A part stays an entry if
  // it is for another problem, or may be a program in its own right.
  std::vector<Program> Programs();

 private:
  struct Facts {
    SourceLinks links;
    bool is_entry_point;
    bool runs_by_itself;
  };
  class Assembly;
  using ByPlace = std::multimap<std::string, const ProjectFile*>;

  const Facts& FactsOf(const fs::path& place, const fs::path& file);
  bool IsOnlyAPart(const ProjectFile& part, const ProjectFile& entry);
  void AddUnused(Program& program, std::set<const ProjectFile*>& taken);

  const std::vector<ProjectFile>& files_;
  bool may_be_several_people_;
  ByPlace by_place_;
  std::map<std::string, ByPlace> by_stem_;
  std::map<std::string, ByPlace> by_definition_;  // The sources that define a function or a class.
  std::map<std::string, ByPlace> by_include_;     // Those that include a header of that name.
  std::map<fs::path, Facts> facts_;
};

}  // namespace crosscheck
