// Tries a checker on outputs that cannot be right, before anybody is judged by it.
#pragma once

#include "jury/jury_program.h"

namespace crosscheck {

// Whether the checker gives the output every point.
using PassesChecker = std::function<absl::StatusOr<bool>(const Test&, const std::string& output)>;

// Fails if, on each of a few tests, the checker passes an empty output, or garbled ones, or every
// well-formed wrong one. It would then pass wrong programs.
absl::Status CheckItRejectsNonsense(const JuryProgram& checker, size_t tests,
                                    const std::function<Test(size_t)>& test_at,
                                    const PassesChecker& passes, bool answers_are_outputs);

}  // namespace crosscheck
