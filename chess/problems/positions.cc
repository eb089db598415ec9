#include "chess/problems/positions.h"

#include <bit>

#include "base/lists.h"
#include "chess/board/symmetry.h"
#include "chess/problems/geometry.h"

namespace crosscheck {
namespace {

// Moving the pieces of a crowded board one by one would take long and teach nothing.
constexpr size_t kMostPiecesToMove = 6;

void AddRemovals(const Position& position, size_t optional, Batch& out) {
  for (size_t run = optional; run > 0; run = run == 1 ? 0 : (run + 1) / 2) {
    for (size_t start = 0; start < optional; start += run) {
      Position& fewer = out.emplace_back();
      for (size_t i = 0; i < position.size(); ++i) {
        if (i < start || i >= std::min(start + run, optional)) fewer.push_back(position[i]);
      }
    }
  }
}

// Moves the pieces from `first` up to `last`, unless one would leave the board.
void AddShift(const Position& position, size_t first, size_t last, Step step, Batch& out) {
  Position shifted;
  for (size_t i = 0; i < position.size(); ++i) {
    const Step by = i >= first && i < last ? step : Step{0, 0};
    const auto to = Square::IfOnBoard(position[i].file() + by.files, position[i].rank() + by.ranks);
    if (!to) return;
    shifted.push_back(*to);
  }
  out.push_back(shifted);
}

void AddMoves(const Position& position, size_t optional, Batch& out) {
  for (int symmetry = 1; symmetry < kSymmetryCount; ++symmetry) {
    out.push_back(Transform(position, symmetry));
  }
  std::vector<Square> sorted(position.begin(), position.end());
  std::ranges::sort(std::span(sorted).first(optional));
  out.emplace_back(sorted);
  for (const Step step : kQueenSteps) AddShift(position, 0, position.size(), step, out);
  if (position.size() > kMostPiecesToMove) return;
  for (size_t i = 0; i < position.size(); ++i) {
    const Square from = position[i];
    for (const Step step : {Step{-from.file(), -from.rank()}, Step{-from.file(), 0},
                            Step{0, -from.rank()}, Step{-1, -1}, Step{-1, 0}, Step{0, -1}}) {
      AddShift(position, i, i + 1, step, out);
    }
  }
}

}  // namespace

uint64_t TupleCount(const Rules& rules) { return uint64_t{1} << (6 * rules.max_pieces); }

Position NthTuple(const Rules& rules, uint64_t number) {
  Position position;
  for (size_t i = rules.max_pieces; i-- > 0;) {
    position.push_back(Square::FromIndex(static_cast<int>(number >> (6 * i) & 63)));
  }
  return position;
}

bool HasAnswer(const Rules& rules, const Position& position) {
  return position.size() >= rules.min_pieces && position.size() <= rules.max_pieces &&
         static_cast<size_t>(std::popcount(position.bits())) == position.size() &&
         rules.flaw(position).empty();
}

bool InDomain(const Rules& rules, Domain domain, const Position& position) {
  return HasAnswer(rules, position) &&
         (domain == Domain::kWithImpossible || rules.impossibility(position).empty());
}

uint64_t DomainSize(const Rules& rules, Domain domain) {
  uint64_t size = 0;
  for (uint64_t number = 0; rules.enumerable() && number < TupleCount(rules); ++number) {
    size += InDomain(rules, domain, NthTuple(rules, number));
  }
  return size;
}

Batch AllPositions(const Rules& rules, Domain domain) {
  Batch all;
  all.reserve(TupleCount(rules));
  for (uint64_t number = 0; number < TupleCount(rules); ++number) {
    const Position position = NthTuple(rules, number);
    if (InDomain(rules, domain, position)) all.push_back(position);
  }
  return all;
}

Position UniformPosition(const Rules& rules, Domain domain, SeededChoices& choices) {
  while (true) {
    Position position;
    const int pieces =
        choices.Between(static_cast<int>(rules.min_pieces), static_cast<int>(rules.max_pieces));
    AddRandomSquares(pieces, choices, position);
    if (InDomain(rules, domain, position)) return position;
  }
}

Position TrickyPosition(const Rules& rules, Domain domain, SeededChoices& choices) {
  while (true) {
    const Position position = rules.generate(choices);
    if (InDomain(rules, domain, position)) return position;
  }
}

Batch SimplerPositions(const Rules& rules, Domain domain, const Position& position) {
  const size_t optional = position.size() - rules.min_pieces;
  Batch moves;
  AddMoves(position, optional, moves);
  std::sort(moves.begin(), moves.end());
  moves.erase(std::unique(moves.begin(), moves.end()), moves.end());

  Batch simpler;
  AddRemovals(position, optional, simpler);
  Extend(simpler, moves);
  std::erase_if(simpler, [&](const Position& candidate) {
    return !(candidate < position) || !InDomain(rules, domain, candidate);
  });
  return simpler;
}

std::vector<std::string> TagNames(const Rules& rules, TagSet tags) {
  std::vector<std::string> names;
  for (size_t i = 0; i < rules.tags.size(); ++i) {
    if ((tags >> i & 1) != 0) names.emplace_back(rules.tags[i].name);
  }
  return names;
}

}  // namespace crosscheck
