#pragma once

#include "tasks/jury_program.h"
#include "tasks/program.h"

namespace crosscheck {

// Runs `CHECKER INPUT OUTPUT ANSWER`, and reads its exit code as testlib means it.
std::unique_ptr<Checker> NewTestlibChecker(const JuryProgram& program);

// The test's name and the start of its input, for a message about the jury's programs.
std::string NameWithInput(const Test& test);

}  // namespace crosscheck
