#include "chess/harness/sacrifice.h"

#include "chess/harness/families.h"
#include "chess/mistakes/sacrifice.h"
#include "chess/problems/sacrifice.h"
#include "reference/sacrifice.h"
#include "solvers/sacrifice.h"
#include "solvers/sacrifice_text.h"

namespace crosscheck {

const Subject& SacrificeSubject() {
  static const Subject subject = [] {
    Subject sacrifice =
        SubjectOf<Sacrifice>(ReferenceSacrifice, ExplainSacrifice, SacrificeMistakes());
    for (const Backend backend : SupportedBackends()) {
      sacrifice.backends.push_back(
          SolverOf<Sacrifice>(NameOf(backend), SolveSacrifice, TidySacrificeSolver(backend)));
    }
    sacrifice.family_members = ForgottenSquares<Sacrifice, SacrificeForgetting>;
    return sacrifice;
  }();
  return subject;
}

}  // namespace crosscheck
