#pragma once

#include "judge/discover.h"

namespace crosscheck {

// Makes one submission of a folder's sources if they are all in one language, and all but one are
// used by another and have no main of their own. Each part is listed as skipped, with that reason.
// Files among `named` stay apart.
void JoinFolderPrograms(const std::vector<std::string>& named, Discovery& found);

}  // namespace crosscheck
