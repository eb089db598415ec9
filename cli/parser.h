#pragma once

#include "cli/command.h"

namespace crosscheck {

struct Parsed {
  const Command* command = nullptr;  // The one that was named, even if the rest is wrong.
  absl::Status status;
  std::string help;  // Set when the user asked for help or the version, which is then all to do.
};

Parsed ParseCommandLine(const std::vector<Command>& commands, int argc, char** argv);

}  // namespace crosscheck
