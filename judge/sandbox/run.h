// One run of the program, as the supervisor sees it.
#pragma once

#include <string>

#include "judge/sandbox/protocol.h"

namespace crosscheck {

struct RunSetup {
  Limits limits;
  char** argv;
  int input;    // A file in memory, so that a program which never reads blocks nobody.
  int channel;  // The run is abandoned when the judge hangs up.
  uint64_t fork_key;
};

RunReport RunOnce(const RunSetup& setup, std::string& output, std::string& errors);

}  // namespace crosscheck
