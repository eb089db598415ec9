// Runs `VALIDATOR INPUT ANSWER FEEDBACK_DIR < OUTPUT`, which exits 42 or 43.
#pragma once

#include "jury/checkers.h"

namespace crosscheck {

// All of `programs` must accept. They start beside the files of the submission. The spans must
// outlive the checker.
std::unique_ptr<Checker> NewIcpcChecker(
    std::span<const std::unique_ptr<SandboxedJuryProgram>> programs, CheckRulesOf rules_of,
    std::span<const std::string> awaited_messages);

}  // namespace crosscheck
