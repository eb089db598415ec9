#pragma once

#include "judge/discover.h"

namespace crosscheck {

// Makes one submission of a folder's sources, if they are all in one language, just one is an entry
// point, and every other is used by name. Two pupils' programs never meet those terms.
std::vector<Submission> JoinFolderPrograms(std::vector<Submission> submissions);

}  // namespace crosscheck
