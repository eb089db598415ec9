// People's names, as people compare and sort them.
#pragma once

#include <string>
#include <string_view>

namespace crosscheck {

// The same for spellings that differ only in letter case, in how an accent is encoded, or in the
// spaces, commas, hyphens and underscores between words.
std::string NameKey(std::string_view name);

// The same, without accents.
std::string PlainNameKey(std::string_view name);

// Sorts Émile among the Es, and pupil2 before pupil10. No two names have the same key.
std::string SortKey(std::string_view name);

}  // namespace crosscheck
