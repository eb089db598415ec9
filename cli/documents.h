// The man page and the shell completions, from the same definitions as --help.
#pragma once

#include <span>

#include "cli/command.h"

namespace crosscheck {

std::string ManPage(std::span<const Command> commands);
std::string BashCompletion(std::span<const Command> commands);
std::string ZshCompletion(std::span<const Command> commands);

}  // namespace crosscheck
