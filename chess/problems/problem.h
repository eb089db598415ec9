// What describes a problem, and the form of it that the rest of the program is written against.
#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/choices.h"
#include "chess/board/square_list.h"

namespace crosscheck {

// Any problem's case: distinct squares, in the order of the input.
using Position = SquareList;

// The cases of one input.
using Batch = std::vector<Position>;

// A tricky kind of position. Bit i of a TagSet stands for the problem's tag i.
struct Tag {
  std::string_view name;
  std::string_view meaning;  // Completes "In this position, ...".
};
using TagSet = uint32_t;

constexpr TagSet TagIf(bool holds, int tag) { return holds ? TagSet{1} << tag : 0; }

enum class TokenForm { kSquare, kYesNo, kInteger };

struct Statement {
  std::string_view name;
  std::string_view alias;
  std::string_view pieces;  // What the squares of a case are, for messages.
  // With a limit, an input is a count and then a case a line. With 0, it is one case, a square a
  // line.
  size_t max_cases;
  size_t min_pieces;
  size_t max_pieces;
  // Diagram letters of the last `min_pieces` pieces. Any before them are pawns, and optional.
  std::string_view letters;
  // An answer has this many tokens, one a line, in any order.
  size_t answer_tokens;
  TokenForm token_form;
  int time_limit_ms;
  int memory_limit_mib;
  std::span<const Tag> tags;

  bool counted() const { return max_cases != 0; }

  // Whether every position can be tried.
  bool enumerable() const { return min_pieces == max_pieces && max_pieces <= 3; }
};

// A problem may also have:
//   static std::string_view Flaw(const Case&);           Why the case has no answer, or "".
//   static std::string_view Impossibility(const Case&);  Why no game reaches it, or "".
//   static Batch Cover(Choices&);                        Positions that the judge always runs.
template <class P>
concept ChessProblem = requires(const Position& position, const P::Case& one, Choices& choices) {
  typename P::Answer;
  { P::kStatement } -> std::convertible_to<Statement>;
  { P::CaseOf(position) } -> std::same_as<typename P::Case>;
  { P::Generate(choices) } -> std::same_as<Position>;
  { P::Tags(one) } -> std::same_as<TagSet>;
};

// A ChessProblem without its types, so that readers, sweeps and the judge are compiled once.
struct Rules : Statement {
  Position (*generate)(Choices&);  // Never has a flaw.
  TagSet (*tags_of)(const Position&);
  std::string_view (*flaw)(const Position&) = [](const Position&) { return std::string_view(); };
  std::string_view (*impossibility)(const Position&) = flaw;
  Batch (*cover)(Choices&) = [](Choices&) { return Batch(); };

  bool IsLegal(const Position& position) const {
    return flaw(position).empty() && impossibility(position).empty();
  }
};

template <ChessProblem P>
Rules RulesOf() {
  Rules rules = {P::kStatement, P::Generate,
                 [](const Position& p) { return P::Tags(P::CaseOf(p)); }};
  if constexpr (requires { P::Flaw; }) {
    rules.flaw = [](const Position& p) { return P::Flaw(P::CaseOf(p)); };
  }
  if constexpr (requires { P::Impossibility; }) {
    rules.impossibility = [](const Position& p) { return P::Impossibility(P::CaseOf(p)); };
  }
  if constexpr (requires { P::Cover; }) rules.cover = P::Cover;
  return rules;
}

}  // namespace crosscheck
