#include "chess/proof/queens_proof.h"

#include <bit>

#include "base/testing.h"
#include "reference/queens.h"
#include "solvers/queens.h"
#include "solvers/queens_kernel.h"

namespace crosscheck {
namespace {

TEST(QueensProof, ProvesTheKernel) {
  EXPECT_EQ(ProveQueensKernel(AttackedPawns<Term>).status, ProofOutcome::kProved);
}

TEST(QueensProof, GivingUpIsNoProof) {
  for (const unsigned effort : {1, 50'000}) {
    EXPECT_EQ(ProveQueensKernel(AttackedPawns<Term>, effort).status, ProofOutcome::kUnknown);
  }
}

// A word whose shifts by kFrom go by kTo, which plants a bug inside the real kernel.
template <class Word, int kFrom, int kTo>
struct Slipping {
  Word word;
  Slipping operator&(const Slipping& other) const { return {word & other.word}; }
  Slipping operator|(const Slipping& other) const { return {word | other.word}; }
  Slipping operator-(const Slipping& other) const { return {word - other.word}; }
  Slipping operator&(Bitboard mask) const { return {word & (kFrom == 0 ? ~Bitboard{0} : mask)}; }
  Slipping operator~() const { return {~word}; }
  Slipping operator<<(int bits) const { return {word << (bits == kFrom ? kTo : bits)}; }
  Slipping operator>>(int bits) const { return {word >> (bits == -kFrom ? -kTo : bits)}; }
};

template <int kFrom, int kTo>
void ExpectRefuted() {
  const auto kernel = []<class Word>(const Word& pawns, const Word& queens) {
    return AttackedPawns<Slipping<Word, kFrom, kTo>>({pawns}, {queens}).word;
  };
  const ProofOutcome outcome = ProveQueensKernel(kernel);
  ASSERT_EQ(outcome.status, ProofOutcome::kRefuted) << kFrom;
  const QueensCase& board = outcome.counterexample;
  EXPECT_EQ(std::popcount(board.pawns.bits() | QueensOf(board)), board.pawns.size() + 2);
  EXPECT_NE(kernel(board.pawns.bits(), QueensOf(board)), ExplainQueens(board).marked.bits())
      << kFrom;
}

TEST(QueensProof, RefutesAMissingFillStep) { ExpectRefuted<32, 0>(); }
TEST(QueensProof, RefutesAWrongShift) { ExpectRefuted<-36, -35>(); }
TEST(QueensProof, RefutesMissingFileMasks) { ExpectRefuted<0, 0>(); }

}  // namespace
}  // namespace crosscheck
