// A program's text, as its compiler should get it.
#pragma once

#include <map>
#include <string>

#include "judge/language.h"

namespace crosscheck {

struct Source {
  std::string text;
  std::map<std::string, std::string> beside;  // Other files, by relative path.
};

// Bytes in an old code page are kept, unless the language refuses them.
std::string SourceText(const Language& language, std::string_view bytes);

// The language's headers that `text` includes in quotes, if they lie in or below its folder.
// `from` is the folder of `text` within that one.
std::vector<fs::path> IncludedHeaders(const Language& language, std::string_view text,
                                      const fs::path& from);

}  // namespace crosscheck
