#pragma once

#include "chess/harness/compare.h"
#include "results/verify.h"

namespace crosscheck {

// Draws `batch[blamed]`, where there is such a case.
Counterexample MakeCounterexample(const Subject& subject, std::span<const Position> batch,
                                  std::string_view actual, std::optional<size_t> blamed);

// Shrinks the mismatch. `rerun` is the command for one that needs its whole batch to show.
Finding MakeFinding(const Subject& subject, const Solver& solver, Mismatch mismatch,
                    const std::string& rerun);

}  // namespace crosscheck
