// Holds solvers against the reference.
#pragma once

#include <optional>

#include "chess/harness/subject.h"

namespace crosscheck {

struct Mismatch {
  Position position;
  std::string solver;
  std::string expected;
  std::string actual;
};

// Runs the batch through each solver, and through its text fast path. Gives at most one mismatch
// for each position.
std::vector<Mismatch> CrossCheck(const Subject& subject, std::span<const Solver> solvers,
                                 std::span<const Position> batch);

// One position, alone and repeated, since a fault may be in one SIMD lane only.
std::optional<Mismatch> CrossCheckOne(const Subject& subject, std::span<const Solver> solvers,
                                      const Position& position);

}  // namespace crosscheck
