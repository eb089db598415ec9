#include "audit/output_changes.h"

#include "audit/input_changes.h"
#include "base/testing.h"
#include "inputs/format_file.h"

namespace crosscheck {
namespace {

using enum OutputChange::Verdict;

// Of the change to the first output that gives `text`.
std::optional<OutputChange::Verdict> VerdictOn(const std::string& text,
                                               const std::vector<RightOutput>& all,
                                               std::string_view told = "Print them, or -1.") {
  const std::vector<OutputChange> changes = OutputChanges(all, told).Of(all[0]);
  const auto change = std::ranges::find(changes, text, &OutputChange::text);
  return change != changes.end() ? std::optional(change->verdict) : std::nullopt;
}

TEST(OutputChanges, AShortOutputIsWrongOnlyIfItsLengthIsKnown) {
  EXPECT_EQ(VerdictOn("2\n5\n", {{"9\n", "2\n5 4\n"}, {"7\n", "3\n1 2 4\n"}}), kWrong);
  EXPECT_EQ(VerdictOn("5 4\n", {{"3\n", "5 4 1\n"}, {"4\n", "1 2 4 9\n"}}), kWrong);
  EXPECT_EQ(VerdictOn("5 4\n", {{"10\n", "5 4 1\n"}, {"7\n", "1 2 4 0\n"}}), kLikelyWrong);
  EXPECT_EQ(VerdictOn("5\n", {{"9\n", "5 4\n"}, {"7\n", "1 2\n"}}), kWrong);
  EXPECT_EQ(VerdictOn("5\n", {{"9\n", "5 4\n"}, {"7\n", "1 2\n"}}, "At most two numbers."),
            kLikelyWrong);
  EXPECT_EQ(VerdictOn("", {{"1\n", "5\n"}, {"2\n", "6\n"}}), kWrong);
  EXPECT_EQ(VerdictOn("", {{"1\n", "5\n"}, {"2\n", "\n"}}), kLikelyWrong);
}

TEST(OutputChanges, AWordIsWrongOnlyWhereOutputsAreNumbersOrTheInputsWords) {
  EXPECT_EQ(VerdictOn("nan\n", {{"1\n", "5\n"}, {"2\n", "YES\n"}}), kWrong);
  EXPECT_EQ(VerdictOn("nan\n", {{"1\n", "5\n"}, {"2\n", "any text may be right here\n"}}),
            kLikelyWrong);
  EXPECT_EQ(VerdictOn("3\nfig pear pearzq\n", {{"fig pear lime\n", "2\nfig pear\n"}}), kWrong);
  EXPECT_EQ(VerdictOn("3\nfig pear pearzq\n", {{"2\n", "2\nfig pear\n"}}), std::nullopt);
}

TEST(OutputChanges, AnAnswerAndARefusalCannotBothBeRight) {
  EXPECT_EQ(VerdictOn("-1\n", {{"1\n", "5 6\n"}, {"2\n", "-1\n"}}), kWrong);
  EXPECT_EQ(VerdictOn("5 6\n", {{"2\n", "-1\n"}, {"1\n", "5 6\n"}}), kWrong);
  EXPECT_EQ(VerdictOn("-1\n", {{"1\n", "-5\n"}, {"2\n", "-1\n"}}), kLikelyWrong);
  EXPECT_EQ(VerdictOn("-1\n", {{"9\n", "5\n"}, {"0\n", "-1\n"}}, "Any smaller number."),
            kLikelyWrong);
  EXPECT_EQ(VerdictOn("impossible\n", {{"a\n", "b\n"}}, "Any other word."), kLikelyWrong);
  EXPECT_EQ(VerdictOn("7 8\n", {{"1\n", "5 6\n"}, {"2\n", "7 8\n"}}), kLikelyWrong);
}

TEST(OutputChanges, AnyTextCanBeChanged) {
  SeededChoices choices(1);
  std::vector<RightOutput> all = {{"3 x\n", "2\n1 x\n"}};
  for (int i = 0; i < 2000; ++i) {
    all[0].text = i % 20 == 0 ? "2\n\n1 x\n"
                              : RandomlyChanged(all[0].text.substr(0, 200), all[0].input, choices);
    for (const OutputChange& change : OutputChanges(all, "").Of(all[0]))
      ASSERT_EQ(Words(change.text) == Words(all[0].text), change.verdict <= kLikelyRight)
          << change.what;
  }
}

TEST(InputChanges, SpellOnlyNumbersAnew) {
  const auto texts = [](const char* format, const char* text) {
    return Mapped(InvalidChanges(Must(inputs::ReadFormat(format)), true, text), &InputChange::text);
  };
  const std::vector<std::string> counted = texts("n  n 1..9\na[n]  a 0..9\n", "2\n0 7\n");
  for (const char* text :
       {"02\n0 7\n", "2\n-0 7\n", "2\n0\t7\n", "2\n0\n", "2\n0 7 7\n", "2\n0 7"}) {
    EXPECT_TRUE(IsOneOf(text, counted)) << text;
  }
  EXPECT_FALSE(IsOneOf("007\n", texts("s  1..5 of [0-9]\n", "07\n")));
}

}  // namespace
}  // namespace crosscheck
