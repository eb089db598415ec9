#include "task/comparison.h"

#include <random>

#include "base/testing.h"
#include "task/text_failure.h"

namespace crosscheck {
namespace {

bool Accepts(std::string_view flags, std::string_view answer, std::string_view output) {
  const std::vector<std::string_view> words = Words(flags);
  return !FirstDifference(answer, output, Must(ParseComparison({words.begin(), words.end()})));
}

TEST(Comparison, IgnoresCaseAndSpacingUnlessTold) {
  EXPECT_TRUE(Accepts("", "Yes 1\n", "\f yES\r\n\v1"));
  EXPECT_FALSE(Accepts("case_sensitive", "Yes", "YES"));
  EXPECT_TRUE(Accepts("space_change_sensitive", "a  b\n", "A  B\n"));
  for (const char* output : {"a b\n", "a  b", " a  b\n", "a  b\r\n"})
    EXPECT_FALSE(Accepts("space_change_sensitive", "a  b\n", output)) << output;
  for (const char* output : {"", "1", "1 2 3", "12"})
    EXPECT_FALSE(Accepts("", "1 2", output)) << output;
}

TEST(Comparison, ReadsAnAnswerInPiecesOfAnySize) {
  const std::string answer = "12 345  6789\n0\n";
  for (size_t size = 1; size <= answer.size(); ++size) {
    const auto difference = [&](std::string_view output) {
      size_t at = 0;
      const auto more = [&] {
        return answer.substr(std::min(std::exchange(at, at + size), answer.size()), size);
      };
      return FirstDifference(more(), output, {.space_sensitive = true}, more);
    };
    EXPECT_FALSE(difference(answer)) << size;
    EXPECT_EQ(Must(difference("12 345  678 9\n0\n")).answer_offset, 8U) << size;
    EXPECT_EQ(Must(difference("12 345  6789\n")).answer_offset, 13U) << size;
  }
}

TEST(Comparison, TakesNumbersForTextWithoutATolerance) {
  EXPECT_FALSE(Accepts("", "1.0", "1"));
  EXPECT_TRUE(Accepts("float_tolerance 0", "1 0.0314", "+1.0 3.14e-2"));
}

TEST(Comparison, NeedsEitherToleranceMeasuredAgainstTheAnswer) {
  EXPECT_TRUE(Accepts("float_tolerance 0.1", "1000 0", "1090 0.09"));
  EXPECT_FALSE(Accepts("float_absolute_tolerance 0.1", "1000", "1090"));
  EXPECT_FALSE(Accepts("float_relative_tolerance 0.1", "0", "0.09"));
  EXPECT_TRUE(Accepts("float_relative_tolerance 0.5", "2", "1"));
  EXPECT_FALSE(Accepts("float_relative_tolerance 0.5", "1", "2"));
  for (const char* output : {"nan", "inf", "0x1", "1e", "1,0", "1e999"})
    EXPECT_FALSE(Accepts("float_tolerance 1e9", "1", output)) << output;
  EXPECT_TRUE(Accepts("float_tolerance 1", "nan", "NaN"));
}

TEST(Comparison, RefusesAFlagThatItLacks) {
  EXPECT_THAT(MessageOf(ParseComparison({"any_order"}).status()), HasSubstr("any_order"));
  EXPECT_FALSE(ParseComparison({"float_tolerance"}).ok());
}

TEST(Comparison, AgreesWithComparingListsOfWords) {
  std::mt19937 random(1);
  const auto text = [&] {
    std::string letters(random() % 6, ' ');
    for (char& letter : letters) letter = "aA \n"[random() % 4];
    return letters;
  };
  for (int i = 0; i < 20000; ++i) {
    const std::string answer = text();
    const std::string output = text();
    ASSERT_EQ(Accepts("case_sensitive", answer, output), Words(answer) == Words(output));
    ASSERT_EQ(Accepts("space_change_sensitive", answer, output), Lower(answer) == Lower(output));
  }
}

TEST(ShowFailure, GivesTheLinesAroundADifferenceFarIntoTheOutput) {
  FailedTest failure = {{.name = "secret/1"}, {Verdict::kWA}};
  for (int i = 0; i < 50000; ++i) {
    Append(failure.test.answer.text, i, "\n");
    Append(failure.run.execution.output, i == 40000 ? -1 : i, "\n");
  }
  Graded graded;
  failure.run.ruling = Must(CompareWithAnswer(failure.test, failure.run.execution.output, {}));
  Must(ShowFailure(failure, graded));
  EXPECT_EQ(graded.counterexample->expected_near, "...\n39998\n39999\n40000\n40001\n40002\n...");
  EXPECT_EQ(graded.counterexample->actual_near, "...\n39998\n39999\n-1\n40001\n40002\n...");
  EXPECT_TRUE(graded.counterexample->cut);
  EXPECT_EQ(std::get<WrongOutput>(graded.grounds.outcome).difference->line, 40001U);
}

}  // namespace
}  // namespace crosscheck
