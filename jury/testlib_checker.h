// Runs `CHECKER INPUT OUTPUT ANSWER`, and reads its exit code as testlib means it.
#pragma once

#include "jury/sandboxed_jury_program.h"

namespace crosscheck {

// A ruling's score, if there is one, is a share from 0 to 1. Only a whole share is accepted.
std::unique_ptr<Checker> NewTestlibChecker(const SandboxedJuryProgram& program);

}  // namespace crosscheck
