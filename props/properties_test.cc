#include <gtest/gtest.h>

#include <bit>
#include <map>

#include "base/testing.h"
#include "chess/board/notation.h"
#include "chess/board/symmetry.h"
#include "chess/harness/catalogue.h"
#include "chess/harness/solve_text.h"
#include "chess/problems/reader.h"
#include "chess/problems/validator.h"
#include "props/generator.h"

namespace crosscheck {
namespace {

template <class Property>
void Check(std::string_view name, Property property) {
  EXPECT_TRUE(rc::check(std::string(name), property)) << name;
}

// Runs `property(subject, position)` for every problem.
void ForAllPositions(const std::function<void(const Subject&, const Position&)>& property) {
  for (const Subject* subject : AllSubjects()) {
    Check(subject->name,
          [&] { property(*subject, *Positions(*subject, Domain::kWithImpossible)); });
  }
}

std::string Solve(const Subject& subject, const Position& position) {
  return subject.backends.back().Answer(position);
}

SquareList SquaresIn(std::string_view answer) {
  SquareList squares;
  for (const std::string_view name : Words(answer)) squares.push_back(Must(ParseSquare(name)));
  return squares;
}

TEST(Properties, EveryBackEndEqualsTheReference) {
  for (const Subject* subject : AllSubjects()) {
    std::set<size_t> lengths;
    Check(subject->name, [&] {
      SolversEqualReference(*subject, subject->backends, Domain::kWithImpossible,
                            [&](size_t length) { lengths.insert(length); });
    });
    EXPECT_GT(lengths.size(), 60);
  }
}

TEST(Properties, AnswersFollowTheEightSymmetries) {
  ForAllPositions([](const Subject& subject, const Position& position) {
    const std::string answer = Solve(subject, position);
    for (int symmetry = 0; symmetry < kSymmetryCount; ++symmetry) {
      const std::string image = subject.token_form == TokenForm::kSquare
                                    ? FormatAnswer(Transform(SquaresIn(answer), symmetry))
                                    : answer;
      RC_ASSERT(SameAnswer(Solve(subject, Transform(position, symmetry)), image));
    }
  });
}

TEST(Properties, FormatThenParseGivesTheCaseBack) {
  ForAllPositions([](const Subject& subject, const Position& position) {
    const std::string text = FormatInput(subject, {&position, 1});
    RC_ASSERT(Must(Validate(subject, Domain::kWithImpossible, "f", text)) == Batch{position});
    RC_ASSERT(
        Must(ReadBatch(subject, "f", Cat(kUtf8Bom, ReplaceAll(Upper(text), "\n", " \r\n\r\n")))) ==
        Batch{position});
  });
}

TEST(Properties, FastPathsRefuseWhatTheCarefulReaderRefuses) {
  std::set<std::string_view> compared;
  ForAllPositions([&](const Subject& subject, const Position& position) {
    if (std::ranges::none_of(subject.backends, &Solver::tidy)) return;
    compared.insert(subject.name);
    const int lines = *rc::gen::inRange(1, int{kMostTidyLanes} + 8);
    std::string text = FormatInput(subject, Batch(lines, position));
    text[*rc::gen::inRange<size_t>(0, text.size())] = *rc::gen::arbitrary<char>();
    if (const auto difference = CompareTextPaths(subject, subject.backends, text))
      RC_FAIL(difference->description);
  });
  // queens has no fast path, so there is nothing of it to compare.
  EXPECT_THAT(compared, testing::IsSupersetOf({"rook", "sacrifice"}));
}

TEST(Properties, ARookReachesFourteenSquaresAndCanComeBack) {
  const Subject& rook = *Must(FindSubject("rook"));
  Check("rook", [&] {
    const Position start = *Positions(rook, Domain::kLegal);
    const SquareList reached = SquaresIn(Solve(rook, start));
    RC_ASSERT(reached.size() == size_t{14} && std::popcount(reached.bits()) == 14);
    for (const Square square : reached) RC_ASSERT(SquaresIn(Solve(rook, {square})).Has(start[0]));
  });
}

TEST(Properties, TheQueensCountIgnoresOrderAndUnattackedPawns) {
  const Subject& queens = *Must(FindSubject("queens"));
  Check("queens", [&] {
    const Position board = *Positions(queens, Domain::kLegal);
    const std::string count = Solve(queens, board);
    std::vector<Square> pieces(board.begin(), board.end());
    std::span pawns = std::span(pieces).first(pieces.size() - 2);
    SeededChoices(*rc::gen::arbitrary<uint64_t>()).Shuffle(pawns);
    RC_ASSERT(Solve(queens, Position(pieces)) == count);
    std::swap(pieces[pieces.size() - 2], pieces.back());
    RC_ASSERT(Solve(queens, Position(pieces)) == count);
    Position attacked_only = queens.explain(board).marked;
    for (const Square queen : std::span(board).last(2)) attacked_only.push_back(queen);
    RC_ASSERT(Solve(queens, attacked_only) == count);
  });
}

TEST(Generator, DrawsEveryTrickyKindOften) {
  constexpr int kDraws = 20000;
  for (const Subject* subject : AllSubjects()) {
    std::map<std::string, int> counts;
    rc::Random random(1);
    for (int i = 0; i < kDraws; ++i) {
      const Position position =
          Positions(*subject, Domain::kWithImpossible)(random.split()).value();
      for (const std::string& tag : TagNames(*subject, subject->tags_of(position))) ++counts[tag];
    }
    for (const Tag& tag : subject->tags)
      EXPECT_GE(counts[std::string(tag.name)], kDraws / 500) << tag.name;
  }
}

TEST(Generator, ShrinksAFailureToItsCore) {
  const Subject& queens = *Must(FindSubject("queens"));
  const std::vector<Solver> wrong = Must(FindSolvers(queens, "counts-twice"));
  const auto result = rc::detail::checkTestable(
      [&] { SolversEqualReference(queens, wrong, Domain::kLegal, [](size_t) {}); });
  rc::detail::FailureResult failure;
  ASSERT_TRUE(result.match(failure));
  EXPECT_THAT(failure.counterExample.at(0).second, testing::MatchesRegex(R"(\[.. .. ..\])"));
}

}  // namespace
}  // namespace crosscheck
