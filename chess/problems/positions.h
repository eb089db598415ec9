// Listing, sampling and simplifying the positions of any problem.
#pragma once

#include <optional>

#include "chess/problems/problem.h"

namespace crosscheck {

// Tuples of squares are numbered in square order, first piece first. Enumerable problems only.
uint64_t TupleCount(const Rules& rules);
Position NthTuple(const Rules& rules, uint64_t number);

// The right number of distinct squares, and no flaw.
bool HasAnswer(const Rules& rules, const Position& position);

enum class Domain { kLegal, kWithImpossible };

bool InDomain(const Rules& rules, Domain domain, const Position& position);

// 0 for a problem that is not enumerable.
uint64_t DomainSize(const Rules& rules, Domain domain);

// In square order. Enumerable problems only.
Batch AllPositions(const Rules& rules, Domain domain);

// Every number of pieces is as likely as any other, and so is every square.
Position UniformPosition(const Rules& rules, Domain domain, SeededChoices& choices);

// From the problem's own generator, which favours the tricky kinds.
Position TrickyPosition(const Rules& rules, Domain domain, SeededChoices& choices);

// Positions that are simpler by SquareList's order, the boldest first.
Batch SimplerPositions(const Rules& rules, Domain domain, const Position& position);

std::vector<std::string> TagNames(const Rules& rules, TagSet tags);

}  // namespace crosscheck
