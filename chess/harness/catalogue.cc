#include "chess/harness/catalogue.h"

#include "base/display.h"

namespace crosscheck {

absl::StatusOr<const Subject*> FindSubject(std::string_view name) {
  std::vector<std::string> known;
  for (const Subject* subject : AllSubjects()) {
    if (Lower(name) == subject->name || Lower(name) == Lower(subject->alias)) return subject;
    known.push_back(Cat(subject->name, " (", subject->alias, ")"));
  }
  return BadInput("unknown problem ", Quoted(name), "; the problems are ", ListInWords(known));
}

absl::StatusOr<std::vector<const Subject*>> FindSubjects(const std::vector<std::string>& names) {
  std::vector<const Subject*> subjects;
  for (const std::string& name : names.empty() ? SubjectNames() : names) {
    ASSIGN_OR_RETURN(const Subject* subject, FindSubject(name));
    if (!IsOneOf(subject, subjects)) subjects.push_back(subject);
  }
  return subjects;
}

std::vector<std::string> SubjectNames() {
  std::vector<std::string> names;
  for (const Subject* subject : AllSubjects()) names.emplace_back(subject->name);
  return names;
}

}  // namespace crosscheck
