// A program's text, as its compiler should get it.
#pragma once

#include <map>
#include <string>

#include "judge/discover.h"
#include "judge/submission_rules.h"

namespace crosscheck {

struct Source {
  std::string text;
  SourceFiles beside;
  std::string name;  // Its own, for when a file beside it has the one that the language gives.
};

// Reads the submission's files, with the problem's own laid over them. Nothing when the
// submission's are over the size limit.
absl::StatusOr<std::optional<Source>> LoadSource(const Submission& submission,
                                                 const SubmissionRules& rules);

// By the extension of its name.
bool IsSourceIn(const Language& language, const fs::path& name);

// Whether a program of several files would start in this one.
bool LooksLikeEntryPoint(const fs::path& name, std::string_view text);

// Whether `text` includes, imports or names the other source of its program that is called `name`.
bool UsesSource(std::string_view text, const fs::path& name);

// The files beside the source that its compiler must be given too.
std::vector<std::string> OtherUnits(const Language& language, const Source& source);

// The files beside the source that are not code, which a program expects in its working folder.
SourceFiles DataFiles(const Language& language, const Source& source);

// Bytes in an old code page are kept, unless the language refuses them.
std::string SourceText(const Language& language, std::string_view bytes);

// The language's headers that `text` includes in quotes, if they lie in or below its folder.
// `from` is the folder of `text` within that one.
std::vector<fs::path> IncludedHeaders(const Language& language, std::string_view text,
                                      const fs::path& from);

}  // namespace crosscheck
