// The programs that problem.xml names.
#pragma once

#include "packages/polygon/problem_xml.h"

namespace crosscheck {

class PolygonPrograms {
 public:
  PolygonPrograms(const ProblemXml& xml, const Languages& languages)
      : xml_(xml), languages_(languages) {}

  // Gives the problem its checker, interactor, validators, solutions and included files.
  absl::Status AddTo(Problem& problem);

  // The executable that a command calls `name`.
  absl::StatusOr<JurySource> Generator(const std::string& name, pugi::xml_node test) const;

  // The solution that gives the answers.
  absl::StatusOr<JurySource> MainSolution() const;

 private:
  // Of an element with a <source>.
  absl::StatusOr<ProgramFiles> ProgramOf(pugi::xml_node owner) const;
  // The same, for one without which no verdict is possible.
  absl::StatusOr<JurySource> Needed(const char* role, pugi::xml_node owner, RunLimits limits) const;
  absl::Status ReadResources(Problem& problem);
  absl::Status AddSolutions(Problem& problem) const;

  const ProblemXml& xml_;
  const Languages& languages_;
  std::vector<fs::path> resources_;
};

}  // namespace crosscheck
