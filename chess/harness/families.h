// Whole families of mistakes, so that nobody picks the ones that the harness is scored on.
#pragma once

#include "chess/board/notation.h"
#include "chess/harness/subject.h"

namespace crosscheck {

// Its id is such as table-typo:b1-h7. `solve` takes a P::Case.
template <ChessProblem P>
KnownMistake FamilyMember(const std::string& family, const std::string& member, auto solve) {
  const auto solve_each = [solve](std::span<const Position> batch, std::span<std::string> answers) {
    for (size_t i = 0; i < batch.size(); ++i) answers[i] = FormatAnswer(solve(P::CaseOf(batch[i])));
  };
  return {{Cat(family, ":", member), solve_each}, "", false, family};
}

template <ChessProblem P, auto kSolveForgetting>
std::vector<KnownMistake> ForgottenSquares() {
  std::vector<KnownMistake> members;
  for (int index = 0; index < kSquareCount; ++index) {
    const Square square = Square::FromIndex(index);
    members.push_back(FamilyMember<P>(
        "forgotten-square", NameOf(square),
        [square](const P::Case& position) { return kSolveForgetting(position, square); }));
  }
  return members;
}

}  // namespace crosscheck
