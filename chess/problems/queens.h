#pragma once

#include <array>

#include "chess/problems/problem.h"
#include "chess/problems/queens_types.h"

namespace crosscheck {

// Queens and Pawns: how many pawns do two queens attack?
struct Queens {
  using Case = QueensCase;
  using Answer = int;

  enum Kind {
    kNoPawns,
    kCrowded,
    kFullBoard,
    kShieldedPawn,
    kSharedTarget,
    kLongShot,
    kQueensFace,
    kQueenOnEdge,
    kQueenInCorner,
    kNoneAttacked,
    kSixteen,
  };
  static constexpr auto kTags = std::to_array<Tag>({
      {"no-pawns", "there are no pawns"},
      {"crowded", "there are more than 32 pieces"},
      {"full-board", "every square is taken"},
      {"shielded-pawn", "a pawn stands behind another on a queen's line"},
      {"shared-target", "both queens attack the same pawn"},
      {"long-shot", "a queen attacks a pawn seven squares away"},
      {"queens-face", "the queens see each other"},
      {"queen-on-edge", "a queen is on the edge of the board"},
      {"queen-in-corner", "a queen is in a corner"},
      {"none-attacked", "there are pawns, and none is attacked"},
      {"sixteen", "all 16 lines end on different pawns"},
  });

  static constexpr Statement kStatement = {
      .name = "queens",
      .alias = "chess",
      .pieces = "any pawns, then the two queens",
      .max_cases = 0,
      .min_pieces = 2,
      .max_pieces = 64,
      .letters = "QQ",
      .answer_tokens = 1,
      .token_form = TokenForm::kInteger,
      .time_limit_ms = 1000,
      .memory_limit_mib = 256,
      .tags = kTags,
  };

  static Case CaseOf(const Position& position) {
    Case board = {position, {}};
    board.queens[1] = board.pawns.TakeLast();
    board.queens[0] = board.pawns.TakeLast();
    return board;
  }

  static Position Generate(Choices& choices);
  static TagSet Tags(const Case& board);

  // Boards on which each of the 1,456 pairs of a queen's square and a target decides the count
  // alone, and boards with every number of pawns and every answer.
  static Batch Cover(Choices& choices);
};

}  // namespace crosscheck
