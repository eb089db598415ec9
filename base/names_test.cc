#include "base/names.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace crosscheck {
namespace {

TEST(Names, SpellingsOfOneNameHaveOneKey) {
  EXPECT_EQ(NameKey("ÉMILE  Roux"), NameKey("E\u0301mile_roux"));
  EXPECT_EQ(NameKey("Пётр"), NameKey("ПЁТР"));
  EXPECT_NE(NameKey("Émile"), NameKey("Emile"));
  EXPECT_EQ(PlainNameKey("Łukasz Émile"), PlainNameKey("lukasz emile"));
}

TEST(Names, SortAsPeopleExpect) {
  const std::vector<std::string> sorted = {"ana", "Ana Maria", "Bob",     "Eli", "Émile",
                                           "Eva", "pupil2",    "Pupil10", "Zoe"};
  std::vector<std::string> names(sorted.rbegin(), sorted.rend());
  std::ranges::sort(names, {}, SortKey);
  EXPECT_EQ(names, sorted);
  EXPECT_NE(SortKey("p01"), SortKey("p1"));
}

}  // namespace
}  // namespace crosscheck
