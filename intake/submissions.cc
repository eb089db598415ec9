#include "intake/submissions.h"

#include "base/display.h"
#include "base/sha256.h"
#include "intake/folder_programs.h"

namespace crosscheck {
namespace {

absl::StatusOr<const Language*> ForcedLanguage(const Languages& languages,
                                               const std::string& name) {
  if (name.empty()) return nullptr;
  std::vector<std::string> names;
  for (const Language& language : languages) {
    if (Lower(language.name) == Lower(name)) return &language;
    names.push_back(language.name);
  }
  return BadInput("unknown language ", Quoted(name), "; the languages are ", ListInWords(names));
}

}  // namespace

absl::StatusOr<Discovery> FindSources(const std::vector<std::string>& paths,
                                      const Toolchain& toolchain, const IntakeOptions& options) {
  ASSIGN_OR_RETURN(const Language* forced, ForcedLanguage(toolchain.languages(), options.language));
  ASSIGN_OR_RETURN(Discovery found, Discover(paths, toolchain.languages(), forced, toolchain.work(),
                                             options.archive_encoding, options.leave_out));
  if (!found.submissions.empty()) return found;
  std::string skipped;
  for (const Skipped& file : found.skipped) Append(skipped, "\n  ", file.path, ": ", file.reason);
  return BadInput("no submission in ", ListInWords(found.empty_paths), Head(skipped, 20, 4000));
}

absl::StatusOr<Discovery> FindSubmissions(const std::vector<std::string>& paths,
                                          const Toolchain& toolchain,
                                          const IntakeOptions& options) {
  ASSIGN_OR_RETURN(Discovery found, FindSources(paths, toolchain, options));
  JoinFolderPrograms(paths, options.problem, found);
  return found;
}

std::string DigestOf(const std::vector<Submission>& submissions) {
  std::string all;
  for (const Submission& submission : submissions) {
    Append(all, submission.path, "\n", Contents{.file = submission.file}.Digest());
    for (const auto& [name, file] : submission.beside) all += Contents{.file = file}.Digest();
  }
  return Sha256(all);
}

}  // namespace crosscheck
