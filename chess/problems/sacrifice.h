#pragma once

#include <array>

#include "chess/problems/problem.h"
#include "chess/problems/sacrifice_types.h"

namespace crosscheck {

// Codeforces Gym 105819B: can White move so that the black king may take the rook?
struct Sacrifice {
  using Case = SacrificeCase;
  using Answer = bool;

  enum Kind {
    kInCheck,
    kBlockedRook,
    kDefendedSquare,
    kKingMove,
    kOnlyKingMove,
    kOnlyChecks,
    kOneWay,
    kLongMove,
    kKingShields,
    kEnemyOnEdge,
    kEnemyInCorner,
  };
  static constexpr auto kTags = std::to_array<Tag>({
      {"in-check", "Black is already in check"},
      {"blocked-rook", "our king stands between the rook and a square where it could be taken"},
      {"defended-square",
       "the rook can reach a square beside the black king that our king defends"},
      {"king-move", "a king move gives up the rook"},
      {"only-king-move", "only a king move gives up the rook"},
      {"only-checks", "every rook move that works gives check"},
      {"one-way", "exactly one move works"},
      {"long-move", "the rook has to cross the whole board"},
      {"king-shields", "our king stands between the rook and the black king"},
      {"enemy-on-edge", "the black king is on the edge of the board"},
      {"enemy-in-corner", "the black king is in a corner"},
  });

  static constexpr Statement kStatement = {
      .name = "sacrifice",
      .alias = "105819B",
      .pieces = "our king, our rook, the enemy king",
      .max_cases = 10000,
      .min_pieces = 3,
      .max_pieces = 3,
      .letters = "KRk",
      .answer_tokens = 1,
      .token_form = TokenForm::kYesNo,
      .time_limit_ms = 2000,
      .memory_limit_mib = 256,
      .tags = kTags,
  };

  static Case CaseOf(const Position& position) { return {position[0], position[1], position[2]}; }
  static std::string_view Flaw(const Case& position);
  static std::string_view Impossibility(const Case& position);
  static Position Generate(Choices& choices);
  static TagSet Tags(const Case& position);
};

}  // namespace crosscheck
