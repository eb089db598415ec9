// Runs `CHECKER INPUT OUTPUT ANSWER`, and reads its exit code as testlib means it.
#pragma once

#include "jury/checkers.h"

namespace crosscheck {

// What `quitp` gave, if the run ended with that.
std::optional<double> TestlibPoints(const Execution& run);

// Of a checker or an interactor that read `output`. A score is a share of what the test is worth,
// and only a whole share is accepted.
absl::StatusOr<Ruling> TestlibRuling(const JuryProgram& program, const Execution& run,
                                     const Test& test, const PointsRule& points,
                                     std::string_view output);

std::unique_ptr<Checker> NewTestlibChecker(const SandboxedJuryProgram& program,
                                           CheckRulesOf rules_of);

}  // namespace crosscheck
