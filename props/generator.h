#pragma once

#include <rapidcheck.h>

#include "chess/harness/subject.h"

namespace crosscheck {

// Positions from the problem's own generator, which shrink as findings do.
rc::Gen<Position> Positions(const Subject& subject, Domain domain);

// How RapidCheck prints a counterexample.
std::ostream& operator<<(std::ostream& stream, const Position& position);

// Draws a batch of any length up to 70, and asserts that every solver agrees with the reference.
// `before` is told how many cases are about to be compared.
void SolversEqualReference(const Subject& subject, std::span<const Solver> solvers, Domain domain,
                           const std::function<void(size_t)>& before);

}  // namespace crosscheck
