// The helper that `verify` runs, so that no other command has to load Z3.

#include <iostream>

#include "chess/board/notation.h"
#include "chess/proof/queens_proof.h"
#include "solvers/queens_kernel.h"

int main() try {
  using crosscheck::ProofOutcome;
  const ProofOutcome outcome =
      crosscheck::ProveQueensKernel(crosscheck::AttackedPawns<crosscheck::Term>);
  switch (outcome.status) {
    case ProofOutcome::kProved: std::cout << "proved\n"; return 0;
    case ProofOutcome::kRefuted:
      std::cout << "counterexample " << NamesOf(outcome.counterexample.pawns) << " "
                << NamesOf(crosscheck::SquareList(outcome.counterexample.queens)) << "\n";
      return 1;
    case ProofOutcome::kUnknown: std::cout << "unknown: " << outcome.why_unknown << "\n"; return 3;
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << "\n";
  return 3;
}
