#include "packages/polygon/reader.h"

#include "base/testing.h"
#include "packages/expectation.h"
#include "packages/scoring.h"

namespace crosscheck {
namespace {

// `tests` stands on line 2 of problem.xml.
absl::StatusOr<Problem> Read(std::string_view tests, std::string_view groups = "",
                             std::string_view judging = "") {
  static const Languages languages = Must(LoadLanguages());
  const fs::path folder = NewTestFolder() / "p";
  for (const char* name :
       {"check.cpp", "gen.py", "main.c", "tests/1", "tests/2", "tests/3", "tests/4"})
    Must(WriteFile(folder / name, "1\r\n"));
  Must(WriteFile(
      folder / "problem.xml",
      Cat("<problem><judging ", judging,
          "><testset "
          "name='tests'><time-limit>1500</time-limit><memory-limit>67108864</memory-limit>"
          "<input-path-pattern>tests/%d</input-path-pattern><answer-path-pattern>tests/%d.a</"
          "answer-path-pattern>\n<tests>",
          tests, "</tests><groups>", groups,
          "</groups></testset></judging><files><executables><executable><source path='gen.py' "
          "type='python.3'/>"
          "</executable></executables></files><assets><checker><source path='check.cpp' "
          "type='cpp.g++17'/></checker>"
          "<solutions><solution tag='main'><source path='main.c' "
          "type='c.gcc'/></solution></solutions></assets></problem>")));
  const fs::path work = NewTestFolder();
  return ReadPolygonPackage(Must(PackageFolder::Open(folder, work)), languages, work);
}

// With the tests of these names failed.
double ScoreWithout(const Problem& problem, std::string_view failed) {
  const std::vector<TestResult> results = Mapped(problem.data.tests, [&](const ProblemTest& test) {
    return TestResult{true, IsOneOf(test.name, Words(failed)) ? Verdict::kWA : Verdict::kAC};
  });
  return ResultOfGroup(problem.data, 0, results).score;
}

TEST(PolygonReader, ReadsLimitsAndTidiesTests) {
  const Problem problem =
      Must(Read("<test sample='true'/><test/>", "", "input-file='a.in' output-file=''"));
  EXPECT_EQ(problem.rules.limits.time_ms, 1500);
  EXPECT_EQ(problem.rules.limits.memory_mib, 64);
  EXPECT_EQ(problem.rules.input_output.named_files.at(0).input, "a.in");
  EXPECT_FALSE(problem.rules.scored);
  EXPECT_THAT(Mapped(problem.data.tests, &ProblemTest::is_sample),
              testing::ElementsAre(true, false));
  EXPECT_EQ(Must(problem.data.tests[0].AsGiven().input.Read()), "1\n");
  EXPECT_EQ(problem.recipes.answers.size(), 2U);
}

TEST(PolygonReader, ScoresGroupsThatAreApartAndDependOnLaterOnes) {
  const Problem problem = Must(
      Read("<test group='c' points='40'/><test group='a' points='2.5'/><test group='b'/><test "
           "group='a' points='7.5'/>",
           "<group name='a' points-policy='each-test'/>"
           "<group name='b' points='50' points-policy='complete-group'><dependencies><dependency "
           "group='a'/></dependencies></group>"
           "<group name='c' points-policy='complete-group'><dependencies><dependency "
           "group='b'/></dependencies></group>"));
  EXPECT_THAT(Mapped(problem.data.tests, &ProblemTest::name),
              testing::ElementsAre("tests/2", "tests/4", "tests/3", "tests/1"));
  EXPECT_EQ(BestScore(problem), 100);
  EXPECT_EQ(ScoreWithout(problem, ""), 100);
  EXPECT_EQ(ScoreWithout(problem, "tests/1"), 60);
  EXPECT_EQ(ScoreWithout(problem, "tests/3"), 10);
  EXPECT_EQ(ScoreWithout(problem, "tests/2"), 7.5);
}

TEST(PolygonReader, RefusesByNameAndLine) {
  const auto refusal = [](auto... parts) { return MessageOf(Read(parts...).status()); };
  EXPECT_THAT(refusal("<test>"), HasSubstr("problem.xml:2: not XML"));
  EXPECT_THAT(refusal("<test points='many'/>"), HasSubstr("problem.xml:2: expected a number"));
  EXPECT_THAT(refusal("<test/>", "", "run-count='2'"), HasSubstr("run-count"));
  EXPECT_THAT(refusal("<test/>", "", "input-file='../a'"), HasSubstr("no plain file name"));
  EXPECT_THAT(refusal("<test/><test/><test/><test/><test/>"),
              HasSubstr("tests/5: this test is missing"));
  EXPECT_THAT(refusal("<test/><test/><test/><test/><test cmd='other 1'/>"),
              HasSubstr("no executable is called"));
  EXPECT_THAT(
      refusal("<test group='a'/>",
              "<group name='a'><dependencies><dependency group='a'/></dependencies></group>"),
      HasSubstr("depends on itself"));
}

}  // namespace
}  // namespace crosscheck
