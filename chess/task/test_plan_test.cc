#include "chess/task/test_plan.h"

#include <set>

#include "base/sha256.h"
#include "base/testing.h"
#include "chess/harness/catalogue.h"
#include "chess/problems/validator.h"

namespace crosscheck {
namespace {

std::vector<TestInput> Plan(const char* problem, const PlanOptions& options = {}) {
  return PlanInputs(*Must(FindSubject(problem)), Must(LoadCorpus()), options);
}

// Also checks that every input is valid.
std::set<std::string> Boards(const char* problem, const PlanOptions& options = {}) {
  const Subject& subject = *Must(FindSubject(problem));
  std::set<std::string> boards;
  for (const TestInput& input : Plan(problem, options)) {
    Must(Validate(subject, options.domain, input.name, FormatInput(subject, input.batch)));
    for (const Position& position : input.batch) boards.insert(BoardKey(subject, position));
  }
  return boards;
}

std::set<size_t> Sizes(const char* problem) {
  std::set<size_t> sizes;
  for (const TestInput& input : Plan(problem)) sizes.insert(input.batch.size());
  return sizes;
}

TEST(TestPlan, RunsWholeDomainsInSmallAndFullInputs) {
  EXPECT_EQ(Boards("rook").size(), 64);
  EXPECT_EQ(Boards("sacrifice").size(), 175168);
  EXPECT_EQ(Boards("sacrifice", {.domain = Domain::kWithImpossible}).size(), 223944);
  EXPECT_THAT(Sizes("rook"), testing::IsSupersetOf({1, 64}));
  EXPECT_THAT(Sizes("sacrifice"), testing::IsSupersetOf({1, 10000}));
}

TEST(TestPlan, HasExactlyTheCasesAskedFor) {
  EXPECT_EQ(Boards("queens").size(), 500);
  for (const uint64_t cases : {1, 7, 2000}) {
    EXPECT_EQ(Boards("queens", {.cases = cases}).size(), cases);
    EXPECT_EQ(Boards("sacrifice", {.cases = cases}).size(), cases);
  }
  EXPECT_NE(Boards("queens", {.seed = 2}), Boards("queens"));
}

// The pawns that a queen attacks, with the other queen as a mere blocker.
std::set<int> Targets(const Position& board, Square queen) {
  const SquareList pawns(std::span(board).first(board.size() - 2));
  std::set<int> targets;
  for (int direction = 0; direction < 9; ++direction) {
    std::optional<Square> at = queen;
    do {
      at = Square::IfOnBoard(at->file() + direction % 3 - 1, at->rank() + direction / 3 - 1);
    } while (at && !board.Has(*at));
    if (at && pawns.Has(*at)) targets.insert(at->index());
  }
  return targets;
}

TEST(TestPlan, CoversEveryQueensPairPawnCountAndAnswer) {
  for (const uint64_t seed : {1, 2, 3}) {
    std::set<std::pair<int, int>> decisive;
    std::set<size_t> pawn_counts;
    std::set<std::string> answers;
    for (const TestInput& input : Plan("queens", {.seed = seed})) {
      const Position& board = input.batch.front();
      pawn_counts.insert(board.size() - 2);
      answers.insert(Must(FindSubject("queens"))->reference.Answer(board));
      for (const size_t which : {1, 2}) {
        const Square queen = board[board.size() - which];
        for (const int target : Targets(board, queen)) {
          if (!Targets(board, board[board.size() - 3 + which]).contains(target))
            decisive.emplace(queen.index(), target);
        }
      }
    }
    EXPECT_EQ(decisive.size(), 1456);
    EXPECT_EQ(pawn_counts.size(), 63);
    EXPECT_EQ(answers.size(), 17);
  }
}

// Otherwise a diagnosis could name the wrong one of two.
TEST(TestPlan, TellsEveryTwoMistakesApart) {
  for (const Subject* subject : AllSubjects()) {
    const std::vector<TestInput> inputs = PlanInputs(*subject, Must(LoadCorpus()), {});
    std::set<std::string> outputs;
    for (const KnownMistake& mistake : subject->mistakes) {
      if (mistake.equivalent) continue;
      std::string output;
      for (const TestInput& input : inputs) {
        for (const Position& position : input.batch) output += mistake.solver.Answer(position);
      }
      EXPECT_TRUE(outputs.insert(Sha256(output)).second) << mistake.solver.name;
    }
  }
}

}  // namespace
}  // namespace crosscheck
