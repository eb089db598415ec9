// One run of the program, as the supervisor sees it.
#pragma once

#include <string>

#include "run/sandbox/child.h"

namespace crosscheck {

RunReport RunOnce(const RunSetup& setup, std::string& output, std::string& errors);

}  // namespace crosscheck
