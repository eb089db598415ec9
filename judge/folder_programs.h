#pragma once

#include <set>

#include "judge/discover.h"

namespace crosscheck {

inline constexpr std::string_view kPartOf = "judged as a part of ";

// Makes one submission of a folder's sources if they are all in one language, and all but one are
// used by another and have no main of their own. Each part is listed as skipped, with that reason.
// Files among `named` stay apart.
void JoinFolderPrograms(const std::set<std::string>& named, Discovery& found);

// Gives each of `programs` the other sources of its folder that it uses, which may be shared.
void AttachUsedSources(const std::set<std::string>& programs, Discovery& found);

}  // namespace crosscheck
