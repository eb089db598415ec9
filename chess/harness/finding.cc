#include "chess/harness/finding.h"

#include "base/display.h"
#include "chess/board/notation.h"
#include "chess/harness/shrink.h"

namespace crosscheck {

Counterexample MakeCounterexample(const Subject& subject, std::span<const Position> batch,
                                  std::string_view actual, std::optional<size_t> blamed) {
  const std::string expected = ExpectedOutput(subject, batch);
  Counterexample example = {FormatInput(subject, batch), expected,
                            PrintableLines(Head(actual, 1 << 20, expected.size() + 400))};
  if (!blamed) return example;
  const Position& position = batch[*blamed];
  const Explanation explanation = subject.explain(position);
  const std::string letters =
      Cat(std::string(position.size() - subject.min_pieces, 'p'), subject.letters);
  example.position = NamesOf(position);
  example.diagram = MakeDiagram(position, letters, explanation.marked);
  example.reason = explanation.reason;
  return example;
}

Finding MakeFinding(const Subject& subject, const Solver& solver, Mismatch mismatch,
                    const std::string& rerun) {
  const auto fails = [&](const Batch& batch) {
    const std::optional<Mismatch> again = CrossCheckOne(subject, {&solver, 1}, batch.front());
    if (again) mismatch = *again;
    return again.has_value();
  };
  const bool fails_alone = fails({mismatch.position});
  if (fails_alone) {
    const Domain domain =
        subject.IsLegal(mismatch.position) ? Domain::kLegal : Domain::kWithImpossible;
    Shrink(subject, domain, {mismatch.position}, fails);
  }
  return {Cat("The ", solver.name, " solver disagrees with the reference",
              fails_alone ? "." : ", but only within a batch."),
          MakeCounterexample(subject, {&mismatch.position, 1}, mismatch.actual, 0),
          fails_alone ? Cat("crosscheck explain ", subject.name, " ", NamesOf(mismatch.position),
                            " --solver ", solver.name)
                      : rerun};
}

}  // namespace crosscheck
