#pragma once

#include "tasks/jury_program.h"
#include "tasks/program.h"

namespace crosscheck {

// Runs `CHECKER INPUT OUTPUT ANSWER`, and reads its exit code as testlib means it.
std::unique_ptr<Checker> NewTestlibChecker(const JuryProgram& program);

}  // namespace crosscheck
