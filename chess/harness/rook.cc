#include "chess/harness/rook.h"

#include "chess/harness/families.h"
#include "chess/mistakes/rook.h"
#include "chess/problems/rook.h"
#include "reference/rook.h"
#include "solvers/rook.h"

namespace crosscheck {

const Subject& RookSubject() {
  static const Subject subject = [] {
    Subject rook = SubjectOf<Rook>(ReferenceRook, ExplainRook, RookMistakes());
    rook.backends = {SolverOf<Rook>(NameOf(Backend::kScalar), SolveRook, SolveTidyRook)};
    rook.family_members = ForgottenSquares<Rook, RookForgetting>;
    return rook;
  }();
  return subject;
}

}  // namespace crosscheck
