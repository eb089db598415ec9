#include "repair/draft_queue.h"

#include "base/testing.h"

namespace crosscheck {
namespace {

TEST(DraftQueue, GivesTheOriginalItsShareAmongManyDrafts) {
  DraftQueue queue;
  queue.Add({.text = "original"});
  for (int i = 0; i < 50; ++i) queue.Add({.text = "changed", .edit_count = 1});
  int turns = 0;
  for (int i = 0; i < 20; ++i) {
    Draft* draft = queue.Next();
    draft->work_together += kWorkOfABuild;
    turns += draft->text == "original" ? 1 : 0;
  }
  EXPECT_EQ(turns, 10);
}

TEST(DraftQueue, TakesTheLightestFirstAndEndsWhenNoneHasEditsLeft) {
  DraftQueue queue;
  for (const double weight : {2, 1, 3}) queue.Add({.edit_count = 9, .weight = weight});
  std::vector<double> weights;
  for (Draft* draft = queue.Next(); draft != nullptr; draft = queue.Next()) {
    weights.push_back(draft->weight);
    draft->stage = Draft::kDone;
  }
  EXPECT_THAT(weights, testing::ElementsAre(1, 2, 3));
}

}  // namespace
}  // namespace crosscheck
