#include "base/testing.h"
#include "chess/board/diagram.h"
#include "chess/board/notation.h"
#include "chess/board/symmetry.h"

namespace crosscheck {
namespace {

TEST(Notation, FollowsSquareOrder) {
  EXPECT_EQ(Must(ParseSquare("a1")).index(), 0);
  EXPECT_EQ(Must(ParseSquare("b1")).index(), 1);
  EXPECT_EQ(Must(ParseSquare("a2")).index(), 8);
  EXPECT_EQ(NameOf(Square::FromIndex(63)), "h8");
  for (const char* name : {"", "a", "a0", "a9", "i1", "`1", "A1", "a11", "1a"}) {
    EXPECT_FALSE(ParseSquare(name)) << name;
  }
}

TEST(Symmetry, GivesTheEightImagesOfASquare) {
  SquareList images;
  for (int i = 0; i < kSymmetryCount; ++i) images.push_back(Transform(Square(1, 0), i));
  EXPECT_EQ(NamesOf(images), "b1 g1 b8 g8 a2 a7 h2 h7");
}

TEST(Diagram, HasRankEightOnTop) {
  const std::string text = DrawDiagram(MakeDiagram({{0, 7}, {7, 0}}, "Qp", {{7, 0}, {1, 7}}));
  EXPECT_THAT(text, StartsWith("8  Q * . . . . . .\n"));
  EXPECT_THAT(text, testing::EndsWith("1  . . . . . . . x\n   a b c d e f g h\n"));
}

}  // namespace
}  // namespace crosscheck
