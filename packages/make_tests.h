// Makes the inputs and answers that a package lacks. They are kept in a cache, by all that they
// depend on, and the package itself is never written to.
#pragma once

#include "packages/problem_jury.h"
#include "toolchain/toolchain.h"

namespace crosscheck {

// A failure of a generator or of the solution is the jury's fault.
absl::Status MakeMissingFiles(const Problem& problem, ProblemJury& jury, Toolchain& toolchain,
                              int jobs);

}  // namespace crosscheck
