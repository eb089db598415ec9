#include "chess/harness/verify.h"

#include "base/testing.h"
#include "chess/harness/queens.h"
#include "chess/harness/rook.h"
#include "chess/harness/sacrifice.h"
#include "chess/harness/shrink.h"

namespace crosscheck {
namespace {

ProblemCheck Check(const Subject& subject, const std::vector<Solver>& solvers, Shard shard = {}) {
  return Verify(subject, solvers, {}, {.generated_cases = 100'000, .jobs = 2, .shard = shard});
}

TEST(Verify, PassesTheRealSolvers) {
  const ProblemCheck rook = Check(RookSubject(), RookSubject().backends);
  const ProblemCheck sacrifice = Check(SacrificeSubject(), SacrificeSubject().backends);
  const ProblemCheck queens = Check(QueensSubject(), QueensSubject().backends);
  EXPECT_EQ(rook.cases, 64);
  EXPECT_EQ(sacrifice.cases, 223944);
  EXPECT_EQ(queens.cases, 100000);
  EXPECT_EQ(rook.mismatches + sacrifice.mismatches + queens.mismatches, 0);
  EXPECT_TRUE(rook.exhaustive && sacrifice.exhaustive && !queens.exhaustive);
  EXPECT_TRUE(queens.proved && !sacrifice.proved) << queens.error;
  EXPECT_GT(sacrifice.damaged_inputs, 64 * 64 * 64 - 223944);
}

TEST(Verify, CatchesAndShrinksAWrongSolver) {
  const ProblemCheck check =
      Check(QueensSubject(), Must(FindSolvers(QueensSubject(), "counts-twice")));
  ASSERT_EQ(check.findings.size(), 1);
  EXPECT_EQ(Words(check.findings[0].counterexample.position).size(), 3);
  EXPECT_EQ(check.findings[0].counterexample.expected, "1\n");
  EXPECT_EQ(check.findings[0].counterexample.actual, "2\n");
  EXPECT_THAT(check.findings[0].reproduce, HasSubstr("--solver counts-twice"));
  EXPECT_FALSE(check.proved);
}

TEST(Verify, ShardsAddUpToTheWhole) {
  const auto solvers = Must(FindSolvers(SacrificeSubject(), "never-moves-king"));
  uint64_t cases = 0;
  uint64_t mismatches = 0;
  for (uint64_t index = 1; index <= 3; ++index) {
    const ProblemCheck part = Check(SacrificeSubject(), solvers, {index, 3});
    EXPECT_FALSE(part.exhaustive);
    cases += part.cases;
    mismatches += part.mismatches;
  }
  EXPECT_EQ(cases, 223944);
  EXPECT_EQ(mismatches, 368);
}

TEST(Verify, CatchesAFaultThatNeedsOneBatchLength) {
  Solver solver = {"tail", [](auto batch, auto answers) {
                     QueensSubject().backends.back().solve(batch, answers);
                     if (batch.size() == 43) answers.back() = "99\n";
                   }};
  const ProblemCheck check = Check(QueensSubject(), {solver});
  ASSERT_EQ(check.findings.size(), 1);
  EXPECT_THAT(check.findings[0].reproduce, StartsWith("crosscheck verify queens"));
}

TEST(Verify, CatchesAFastPathThatAcceptsTooMuch) {
  Solver lax = RookSubject().backends.front();
  lax.tidy = [](const char* text, size_t lines, char*& out) {
    std::string mended(text, lines * 3);
    for (size_t i = 2; i < mended.size(); i += 3) mended[i] = '\n';
    return RookSubject().backends.front().tidy(mended.data(), lines, out);
  };
  const ProblemCheck check = Check(RookSubject(), {lax});
  ASSERT_EQ(check.findings.size(), 1);
  EXPECT_THAT(check.findings[0].summary, HasSubstr("careful reader"));
}

TEST(Verify, ReachesTheLastLaneAndTheLastLineOfAFastPath) {
  static const TidySolver right = SacrificeSubject().backends.front().tidy;
  Solver solver = SacrificeSubject().backends.front();
  solver.tidy = [](const char* text, size_t lines, char*& out) {
    std::string mended(text, lines * 9);
    if (lines >= kMostTidyLanes) mended[kMostTidyLanes * 9 - 1] = '\n';
    return right(mended.data(), lines, out);
  };
  EXPECT_EQ(Check(SacrificeSubject(), {solver}).findings.size(), 1);
  solver.tidy = [](const char* text, size_t lines, char*& out) {
    return right(text, std::min(lines, kTidyLinesAtOnce - 1), out);
  };
  EXPECT_EQ(Check(SacrificeSubject(), {solver}).findings.size(), 1);
}

TEST(Shrink, KeepsAFailureThatNeedsTwoCases) {
  const auto d4_then_h8 = [](const Batch& batch) {
    const auto first = std::ranges::find(batch, Position{{3, 3}});
    return std::find(first, batch.end(), Position{{7, 7}}) != batch.end();
  };
  const Batch all = AllPositions(RookSubject(), Domain::kLegal);
  const Shrunk shrunk = Shrink(RookSubject(), Domain::kLegal, all, d4_then_h8);
  EXPECT_EQ(FormatInput(RookSubject(), shrunk.batch), "2\nd4\nh8\n");
  EXPECT_TRUE(shrunk.finished);
  EXPECT_FALSE(
      Shrink(RookSubject(), Domain::kLegal, all, d4_then_h8, absl::InfinitePast()).finished);
}

}  // namespace
}  // namespace crosscheck
