#pragma once

#include <functional>
#include <string>

#include "chess/problems/queens_types.h"
#include "chess/proof/term.h"

namespace crosscheck {

using QueensKernel = std::function<Term(const Term& pawns, const Term& queens)>;

struct ProofOutcome {
  enum Status { kProved, kRefuted, kUnknown } status;
  QueensCase counterexample;  // When refuted.
  std::string why_unknown;
};

// Proves that, for any two queens and any pawns on other squares, `kernel` gives exactly the
// pawns that the rule says are attacked. `effort` is Z3's resource limit, 0 for none.
ProofOutcome ProveQueensKernel(const QueensKernel& kernel, unsigned effort = 0);

}  // namespace crosscheck
