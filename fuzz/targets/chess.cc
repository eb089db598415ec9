#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "chess/board/notation.h"
#include "chess/harness/compare.h"
#include "chess/harness/solve_text.h"
#include "chess/problems/reader.h"
#include "chess/problems/validator.h"
#include "chess/problems/writer.h"
#include "fuzz/protocol.h"
#include "fuzz/targets/runtime.h"
#include "fuzz/targets/targets.h"

namespace crosscheck {
namespace {

struct Aim {
  std::vector<Solver> solvers;
  bool legal_only;
};

Aim ReadAim(const Subject& subject) {
  const std::string name = Variable(kSolverVariable);
  absl::StatusOr<std::vector<Solver>> solvers = FindSolvers(subject, name);
  if (!solvers.ok()) {
    std::fputs(Cat(MessageOf(solvers.status()), "\n").c_str(), stderr);
    _exit(3);
  }
  return {*std::move(solvers), IsMistake(subject, name)};
}

// A branch-free solver has no edges to discover, so the fuzzer is rewarded for each new
// combination of tags, and for each new square of a piece.
void AddFeatures(const Subject& subject, const Position& position) {
  AddFeature(subject.tags_of(position));
  size_t feature = 2048;
  for (const Square square : std::span(position).last(subject.min_pieces)) {
    AddFeature(feature + square.index());
    feature += kSquareCount;
  }
}

}  // namespace

void FuzzSolvers(const Subject& subject, std::string_view bytes) {
  static const Aim aim = ReadAim(subject);
  Batch batch = DecodeCases(subject, bytes);
  if (aim.legal_only)
    std::erase_if(batch, [&](const Position& position) { return !subject.IsLegal(position); });
  if (batch.empty()) return;
  AddFeatures(subject, batch.front());
  CountComparison();
  for (const Mismatch& mismatch : CrossCheck(subject, aim.solvers, batch)) {
    ReportMismatch(mismatch.solver,
                   Cat("On ", NamesOf(mismatch.position), " the reference gives ",
                       Join(Words(mismatch.expected), " "), ", but ", mismatch.solver, " gives ",
                       Join(Words(mismatch.actual), " ")),
                   NamesOf(mismatch.position), mismatch.actual);
  }
}

void FuzzInputText(const Subject& subject, std::string_view text) {
  if (subject.backends.front().tidy != nullptr) {
    if (const auto difference = CompareTextPaths(subject, subject.backends, text))
      ReportMismatch(Cat("fast-path-", difference->solver), difference->description);
  }
  const absl::StatusOr<Batch> read = ReadBatch(subject, "input", text);
  const bool valid = Validate(subject, Domain::kWithImpossible, "input", text).ok();
  if (!read.ok()) {
    if (valid) ReportMismatch("validator", "The validator accepts what the reader refuses");
    return;
  }
  CountComparison();
  const std::string tidy = FormatInput(subject, *read);
  if (ReadBatch(subject, "input", tidy) != read)
    ReportMismatch("round-trip", "Formatting and reading again gives other cases");
  const bool within_limits =
      !subject.counted() || (!read->empty() && read->size() <= subject.max_cases);
  if (valid != (tidy == text && within_limits))
    ReportMismatch("validator", "The validator and the writer disagree on the exact format");
}

std::string ValidInputText(const Subject& subject, Choices& choices) {
  // Enough lines for the widest SIMD block and a remainder.
  Batch batch(subject.counted() ? choices.Between(1, int{kMostTidyLanes} + 8) : 1);
  for (Position& position : batch) position = subject.generate(choices);
  return FormatInput(subject, batch);
}

}  // namespace crosscheck
