// Each layer of the harness, run for real against one known mistake.
#pragma once

#include "chess/harness/subject.h"
#include "results/mutants.h"

namespace crosscheck {

// Positions with the reference's answers, worked out once for all mistakes.
struct AnsweredCases {
  AnsweredCases(const Subject& subject, Batch cases);

  Batch positions;
  std::vector<std::string> answers;
};

// The numbers of the cases that `solver` gets wrong, at most `limit` of them.
std::vector<size_t> WrongCases(const Solver& solver, const AnsweredCases& cases, size_t limit);

LayerScore ScoreCases(std::string_view layer, const Solver& solver, const AnsweredCases& cases);
absl::StatusOr<LayerScore> ScoreProperties(const Subject& subject, const Solver& solver,
                                           uint64_t seed);

// From an empty corpus, or the corpus would get the credit.
absl::StatusOr<LayerScore> ScoreFuzzer(const Subject& subject, const Solver& solver, uint64_t seed,
                                       const std::filesystem::path& work);

}  // namespace crosscheck
