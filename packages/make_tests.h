// Makes the inputs and answers that a package lacks. They are kept in a cache, by all that they
// depend on, and the package itself is never written to.
#pragma once

#include "packages/problem_jury.h"
#include "toolchain/toolchain.h"

namespace crosscheck {

// A failure of a generator or of the solution is the jury's fault. An answer that a generator has
// written loses its recipe.
absl::Status MakeMissingFiles(Problem& problem, ProblemJury& jury, Toolchain& toolchain, int jobs);

// A test that was saved on Windows must not fail a right program, so it gets a copy below `work`.
absl::Status TidyTests(Problem& problem, const fs::path& work);

}  // namespace crosscheck
