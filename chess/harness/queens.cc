#include "chess/harness/queens.h"

#include "chess/harness/families.h"
#include "chess/mistakes/queens.h"
#include "chess/problems/queens.h"
#include "reference/queens.h"
#include "solvers/queens.h"

namespace crosscheck {
namespace {

// The arrays start at an offset that varies with the batch's length, and end where their memory
// does. So lengths 0 to 63 meet every alignment with every remainder, and an overrun is caught.
void SolveBatch(QueensSolver solve, std::span<const Position> batch,
                std::span<std::string> answers) {
  const size_t offset = batch.size() / 8 % 8;
  std::vector<Bitboard> pawns(offset + batch.size());
  std::vector<Bitboard> queens(pawns.size());
  std::vector<uint8_t> counts(pawns.size());
  for (size_t i = 0; i < batch.size(); ++i) {
    const QueensCase board = Queens::CaseOf(batch[i]);
    pawns[offset + i] = board.pawns.bits();
    queens[offset + i] = QueensOf(board);
  }
  solve(pawns.data() + offset, queens.data() + offset, batch.size(), counts.data() + offset);
  for (size_t i = 0; i < batch.size(); ++i) answers[i] = FormatAnswer(int{counts[offset + i]});
}

std::vector<KnownMistake> FamilyMembers() {
  std::vector<KnownMistake> members = ForgottenSquares<Queens, QueensForgetting>();
  for (int pair = 0; pair < kSquareCount * kSquareCount; ++pair) {
    const Square from = Square::FromIndex(pair / kSquareCount);
    const Square to = Square::FromIndex(pair % kSquareCount);
    const int files = std::abs(from.file() - to.file());
    const int ranks = std::abs(from.rank() - to.rank());
    if (from == to || (files != 0 && ranks != 0 && files != ranks)) continue;
    members.push_back(FamilyMember<Queens>(
        "table-typo", Cat(NameOf(from), "-", NameOf(to)),
        [from, to](const QueensCase& board) { return QueensWithTypo(board, from, to); }));
  }
  return members;
}

}  // namespace

const Subject& QueensSubject() {
  static const Subject subject = [] {
    Subject queens = SubjectOf<Queens>(ReferenceQueens, ExplainQueens, QueensMistakes());
    for (const Backend backend : SupportedBackends()) {
      queens.backends.push_back(
          {std::string(NameOf(backend)), std::bind_front(SolveBatch, QueensSolverFor(backend))});
    }
    queens.has_proof = true;
    queens.family_members = FamilyMembers;
    return queens;
  }();
  return subject;
}

}  // namespace crosscheck
