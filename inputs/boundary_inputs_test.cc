#include "inputs/boundary_inputs.h"

#include "base/testing.h"
#include "inputs/check.h"
#include "inputs/format_file.h"

namespace crosscheck::inputs {
namespace {

TEST(BoundaryInputs, StepJustPastEachConstraintAndStandOnIt) {
  const Format format =
      Must(ReadFormat("t  1..5\n"
                      "t times:\n"
                      "  n k  n 2..3000; k 1..n; sum(n) <= 4000\n"
                      "  a[n]  a -7..9000, distinct\n"
                      "  s  2..4 of [b-d]\n"));
  BoundaryInputs inputs(format, {}, 1, [] { return false; });
  std::vector<std::string> flaws;
  for (const Constraint& constraint : ConstraintsOf(format)) {
    if (FollowsFromARule(format, constraint)) continue;
    SCOPED_TRACE(ConstraintText(format, constraint));
    const std::vector<std::string> past = inputs.Past(constraint);
    ASSERT_FALSE(past.empty());
    for (const std::string& text : past) flaws.push_back(FlawIn(format, text).value());
    const std::optional<Format> inner = WithMoved(format, constraint, -1);
    const std::vector<std::string> on = inputs.On(constraint);
    ASSERT_EQ(on.empty(), !inner);
    for (const std::string& text : on) EXPECT_TRUE(!FlawIn(format, text) && FlawIn(*inner, text));
  }
  for (const char* part : {"t = 0", "t = 6", "n = 1 ", "n = 3001", "k = 0", "k at most n", "a = -8",
                           "a = 9001", "a distinct", "\"e\"", "\"a\"", "len(s) = 5", "sum of 4001"})
    EXPECT_TRUE(Contains(Join(flaws, "\n"), part)) << part;
}

}  // namespace
}  // namespace crosscheck::inputs
