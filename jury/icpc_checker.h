// Runs `VALIDATOR INPUT ANSWER FEEDBACK_DIR < OUTPUT`, which exits 42 or 43.
#pragma once

#include "jury/checkers.h"

namespace crosscheck {

inline constexpr int kIcpcAccepted = 42;
inline constexpr int kIcpcRejected = 43;

// A run of `program` in `folder`, whose input is still to be given. `submission` may be null.
Invocation IcpcInvocation(const JuryProgram& program, const fs::path& folder, const Test& test,
                          const CheckRules& rules, const SourceFiles* submission);

// `awaited_messages` are kept however long the validator's message is.
absl::StatusOr<Ruling> IcpcRuling(const JuryProgram& program, Execution run, const Test& test,
                                  const PointsRule& points,
                                  std::span<const std::string> awaited_messages);

// All of `programs` must accept. They start beside the files of the submission. The spans must
// outlive the checker.
std::unique_ptr<Checker> NewIcpcChecker(
    std::span<const std::unique_ptr<SandboxedJuryProgram>> programs, CheckRulesOf rules_of,
    std::span<const std::string> awaited_messages);

}  // namespace crosscheck
