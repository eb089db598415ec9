#include "repair/cover.h"

#include "base/testing.h"

namespace crosscheck {
namespace {

TEST(SmallCover, TakesTheTestThatClosesMostAndThenWhatIsLeft) {
  EXPECT_THAT(SmallCover({{1, 5}, {2, 5}, {}, {3, 5}, {4}}), testing::ElementsAre(5, 4));
  EXPECT_THAT(SmallCover({{}, {}}), IsEmpty());
}

}  // namespace
}  // namespace crosscheck
