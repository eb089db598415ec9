#pragma once

#include "chess/harness/corpus.h"
#include "chess/harness/sweep.h"
#include "results/verify.h"

namespace crosscheck {

// Runs the corpus, the sweeps and, for a problem that has one, the proof. No proof is run when
// `solvers` are not the problem's own back ends, since it would say nothing about them.
ProblemCheck Verify(const Subject& subject, std::span<const Solver> solvers, const Corpus& corpus,
                    const SweepOptions& options);

}  // namespace crosscheck
