#include "props/generator.h"

#include "chess/board/notation.h"
#include "chess/harness/compare.h"

namespace crosscheck {

rc::Gen<Position> Positions(const Subject& subject, Domain domain) {
  // A seed has no useful smaller values, so the position is shrunk instead.
  return [&subject, domain](const rc::Random& random, int) {
    SeededChoices choices(rc::Random(random).next());
    return rc::shrinkable::shrinkRecur(
        TrickyPosition(subject, domain, choices), [&subject, domain](const Position& position) {
          return rc::seq::fromContainer(SimplerPositions(subject, domain, position));
        });
  };
}

std::ostream& operator<<(std::ostream& stream, const Position& position) {
  return stream << NamesOf(position);
}

void SolversEqualReference(const Subject& subject, std::span<const Solver> solvers, Domain domain,
                           const std::function<void(size_t)>& before) {
  const Batch batch =
      *rc::gen::scale(0.7, rc::gen::container<Batch>(Positions(subject, domain))).as("positions");
  before(batch.size());
  for (const Mismatch& mismatch : CrossCheck(subject, solvers, batch)) {
    RC_FAIL(Cat(mismatch.solver, " is wrong on ", NamesOf(mismatch.position)));
  }
}

}  // namespace crosscheck
