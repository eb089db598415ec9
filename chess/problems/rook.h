#pragma once

#include <array>

#include "chess/problems/problem.h"
#include "chess/problems/rook_types.h"

namespace crosscheck {

// Codeforces 1907A: the squares that a rook reaches on an empty board.
struct Rook {
  using Case = RookCase;
  using Answer = RookAnswer;

  enum Kind { kCorner, kEdge, kInside, kLongDiagonal };
  static constexpr auto kTags = std::to_array<Tag>({
      {"corner", "the rook is in a corner"},
      {"edge", "the rook is on the edge of the board"},
      {"inside", "the rook is away from the edge"},
      {"long-diagonal", "the rook is on the diagonal from a1 to h8"},
  });

  static constexpr Statement kStatement = {
      .name = "rook",
      .alias = "1907A",
      .pieces = "the rook",
      .max_cases = 64,
      .min_pieces = 1,
      .max_pieces = 1,
      .letters = "R",
      .answer_tokens = 14,
      .token_form = TokenForm::kSquare,
      .time_limit_ms = 1000,
      .memory_limit_mib = 256,
      .tags = kTags,
  };

  static Case CaseOf(const Position& position) { return {position[0]}; }
  static Position Generate(Choices& choices);
  static TagSet Tags(const Case& position);
};

}  // namespace crosscheck
