#pragma once

#include <set>

#include "judge/discover.h"

namespace crosscheck {

inline constexpr std::string_view kPartOf = "judged as a part of ";

// Makes one submission of a folder's sources if they are all in one language, and all but one are
// used by another and have no main of their own. Each part is listed as skipped, with that reason.
// Files among `named` stay apart.
void JoinFolderPrograms(const std::set<std::string>& named, Discovery& found);

// Gives each source that is for a problem the other sources of its folder that it uses. Such a part
// stays a submission only if it is for another problem, or has a main of its own.
void AttachUsedSources(const std::map<std::string, size_t>& problem_of, Discovery& found);

}  // namespace crosscheck
