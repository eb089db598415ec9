#include "harness/rook.h"

#include "harness/families.h"
#include "mistakes/rook.h"
#include "problems/rook.h"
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
