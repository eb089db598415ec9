// A program's text, as its compiler should get it.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "toolchain/language.h"
#include "toolchain/submission_rules.h"

namespace crosscheck {

// A program's files on disk.
struct Submission {
  std::string path;  // As reported: ARCHIVE/INNER/PATH for a file in an archive.
  fs::path file;
  const Language* language;
  std::map<std::string, fs::path> beside;  // The files that it needs, by relative path.
  std::string name;  // Of `file` among those. By default the last part of `path`.
  std::map<std::string, std::string> constants;  // Texts to replace in all of them.
  std::string main_class;                        // If the problem says which.
};

// At most one byte more than kMaxSourceBytes.
absl::StatusOr<std::string> ReadSource(const fs::path& file);

// The same, decoded. Empty if the file cannot be read.
std::string SourceText(const fs::path& file);

struct Source {
  std::string text;
  SourceFiles beside;
  std::string name;  // Its own, for when a file beside it has the one that the language gives.
  std::string main_class;  // If the problem says which.
  // If `text` is a driver of the problem's: the name of the submission among those beside it.
  std::string driven;
};

// Reads the submission's files, with the problem's own laid over them. Nothing when the
// submission's are over the size limit.
absl::StatusOr<std::optional<Source>> LoadSource(const Submission& submission,
                                                 const SubmissionRules& rules);

// By the extension of its name.
bool IsSourceIn(const Language& language, const fs::path& name);

// What its compiler must be told of the files beside the source: the other units, and for C and C++
// the folders of the headers.
std::vector<std::string> WordsForOtherFiles(const Language& language, const Source& source);

// The files beside the source that are not code, which a program expects in its working folder.
SourceFiles DataFiles(const Language& language, const Source& source);

// The source and the code beside it, without their folders.
SourceFiles CodeFiles(const Language& language, const Source& source);

// Bytes in an old code page are kept, unless the language refuses them.
std::string SourceText(const Language& language, std::string_view bytes);

// The language's headers that `text` includes in quotes, if they lie in or below its folder.
// `from` is the folder of `text` within that one.
std::vector<fs::path> IncludedHeaders(const Language& language, std::string_view text,
                                      const fs::path& from);

}  // namespace crosscheck
