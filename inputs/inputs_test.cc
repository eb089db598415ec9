#include <numeric>
#include <set>
#include <sstream>

#include "absl/time/clock.h"
#include "base/testing.h"
#include "inputs/beyond.h"
#include "inputs/check.h"
#include "inputs/describe.h"
#include "inputs/format_file.h"
#include "inputs/infer.h"
#include "inputs/learn.h"
#include "inputs/mutate.h"
#include "inputs/parse.h"
#include "inputs/shrink.h"
#include "inputs/writer.h"

namespace crosscheck::inputs {
namespace {

using Examples = std::vector<std::string>;

// The left column of the description, with a slash between rows.
std::string ShapeOf(const Format& format) {
  const std::string text = Describe(format);
  std::vector<std::string_view> rows;
  for (const std::string_view line : Lines(text))
    rows.push_back(Trim(line).substr(0, Trim(line).find("  ")));
  return Join(rows, " / ");
}

std::vector<int64_t> Numbers(const std::string& text) {
  std::vector<int64_t> numbers;
  std::istringstream stream(text);
  for (int64_t number = 0; stream >> number;) numbers.push_back(number);
  return numbers;
}

bool IsList(const std::string& text) {
  const std::vector<int64_t> all = Numbers(text);
  return Lines(text).size() == 2 && all[0] >= 1 && all[0] <= 2000 &&
         std::ssize(all) == all[0] + 1 && std::all_of(all.begin() + 1, all.end(), [](int64_t a) {
           return a >= -77 && a <= 123'456;
         });
}

// Simple and connected.
bool IsGraph(const std::string& text) {
  const std::vector<int64_t> all = Numbers(text);
  if (all[0] < 2 || all[0] > 100 || all[1] > 500 || std::ssize(all) != 2 + 2 * all[1]) return false;
  std::vector<int64_t> colour(all[0] + 1);
  std::iota(colour.begin(), colour.end(), 0);
  std::set<std::pair<int64_t, int64_t>> edges;
  for (size_t i = 2; i < all.size(); i += 2) {
    const auto [u, v] = std::minmax(all[i], all[i + 1]);
    if (u < 1 || u == v || v > all[0] || !edges.emplace(u, v).second) return false;
    std::ranges::replace(colour, +colour[u], +colour[v]);
  }
  return std::ranges::count(colour, colour[1]) == all[0];
}

std::set<std::string> Made(const Format& format, int tries, int64_t size = 0) {
  SeededChoices choices(1);
  std::set<std::string> texts;
  for (int i = 0; i < tries; ++i) {
    std::optional<Node> input = Generate(format, choices, size != 0 ? size : DrawSize(choices));
    if (input && i % 2 == 1) input = Mutate(format, *input, choices);
    if (input) texts.insert(Render(format, *input));
  }
  return texts;
}

TEST(Infer, FindsTheUsualShapes) {
  const std::vector<std::pair<Examples, std::string>> cases = {
      {{"3\n4 5 6\n"}, "n / a[n]"},
      {{"3\r\n4  5 6 \r\n\r\n"}, "n / a[n]"},
      {{"2 7\n1 2\n3 4\n", "1 9\n5\n6\n"}, "n a / b[n] / c[n]"},
      {{"4 2\n1 2\n3 4\n", "3 3\n1 2\n2 3\n1 3\n"}, "a n / n times: / b c"},
      {{"4\n1 2\n1 3\n3 4\n", "2\n1 2\n"}, "n / n-1 times: / a b"},
      {{"2 3\n.#.\n##.\n"}, "n m / n times: / s"},
      {{"2 3\n1 2 3\n4 5 6\n", "1 2\n7 8\n"}, "n m / n times: / a[m]"},
      {{"3\n2\n5 6\n1\n7\n3\n8 9 9\n"}, "n / n times: / m / a[m]"},
      {{"3\n2 5 6\n0\n3 8 9 9\n"}, "n / n times: / m a[m]"},
      {{"3\nadd 5 6\npop\nadd 7 8\n"}, R"(n / n times: / one of: / "add" a b / "pop")"},
      {{"5 6\n7 8\n9 9\n0 0\n", "4 4\n0 0\n"}, R"(1..3 times: / a b / last line "0 0")"},
      {{"12:05\n", "07:30\n"}, R"("{a}:{b}")"},
      {{"2 4\n1234\n5678\n", "1 3\n987\n"}, "n m / n times: / s"},
      {{"3 100\n4 5 6\n"}, "n a / b[n]"},
      {{"-0.123456789012 7.5\n"}, "a b"},
  };
  for (const auto& [examples, shape] : cases)
    EXPECT_EQ(ShapeOf(InferFormats(examples).front()), shape) << examples[0];
}

TEST(Infer, StaysWithinWhatTheExamplesShow) {
  const std::set<std::string> texts =
      Made(InferFormats(Examples{"2\n10 30\n", "4\n11 12 20 25\n"}).front(), 500);
  EXPECT_GT(texts.size(), 100U);
  for (const std::string& text : texts) {
    const std::vector<int64_t> all = Numbers(text);
    ASSERT_TRUE(all[0] >= 2 && all[0] <= 4 && std::ssize(all) == all[0] + 1 && all[1] >= 10 &&
                all.back() <= 30)
        << text;
    ASSERT_EQ(std::adjacent_find(all.begin() + 1, all.end(), std::greater_equal()), all.end())
        << text;
  }
}

TEST(Beyond, GivesUpTheRulesOfItemsLast) {
  const Format format = Must(ReadFormat("n  1..3\na[n]  1..3, distinct"));
  EXPECT_NE(FlawIn(Beyond(format, kStepsBeyond - 1), "2\n1 1\n"), std::nullopt);
  EXPECT_EQ(FlawIn(Beyond(format, kStepsBeyond), "2\n1 1\n"), std::nullopt);
}

TEST(Infer, KeepsOneStartOnAMap) {
  const std::set<std::string> texts =
      Made(InferFormats(Examples{"2 3\nS.#\n..#\n", "3 4\n....\n#.S.\n##..\n"}).front(), 200);
  EXPECT_GT(texts.size(), 50U);
  for (const std::string& text : texts) ASSERT_EQ(std::ranges::count(text, 'S'), 1) << text;
}

TEST(Infer, PutsNoZeroBeforeALongNumber) {
  const std::set<std::string> texts =
      Made(InferFormats(Examples{"90223372036854775807\n", "10\n"}).front(), 200);
  EXPECT_GT(texts.size(), 50U);
  for (const std::string& text : texts) ASSERT_NE(text[0], '0') << text;
}

TEST(Infer, TakesNoLongListOfNamesForKeywordsBecauseOneComesBack) {
  const auto has_keywords = [](const Examples& examples) {
    return Contains(Describe(InferFormats(examples).front()), "one of");
  };
  EXPECT_FALSE(has_keywords({"5\nana bo cy di ed\n", "6\nfe gu hal ida jo ana\n"}));
  EXPECT_TRUE(has_keywords({"3\nup down left\n", "2\nright up\n"}));
}

TEST(Infer, FitsAnyTextAndMakesOnlyWhatFits) {
  constexpr std::array kPieces = {
      "0",   "1", "2", "3", "-5", "0.25", "ab",   "007",
      "1:2", " ", " ", " ", "\n", "\n",   "\xff", "99999999999999999999"};
  SeededChoices choices(2);
  size_t made = 0;
  for (int round = 0; round < 300; ++round) {
    Examples examples(choices.Between(1, 3));
    for (std::string& example : examples) {
      for (int left = choices.Below(14); left > 0; --left) example += choices.Pick(kPieces);
    }
    for (const Format& format : InferFormats(examples)) {
      for (const std::string& example : examples)
        ASSERT_TRUE(Parse(format, example)) << Join(examples, "|");
      for (const std::string& text : Made(format, 4)) {
        ASSERT_TRUE(Parse(format, text)) << Join(examples, "|") << "\n" << Describe(format) << text;
        ++made;
      }
    }
  }
  EXPECT_GT(made, 1000U);
}

TEST(Learn, FindsExactBoundsAndDropsCoincidences) {
  const Format format = LearnFormat(Examples{"3\n1 2 3\n"}, IsList);
  EXPECT_EQ(Describe(format), "n     n 1..2000\na[n]  a -77..123456\n");
  const std::set<std::string> texts = Made(format, 50, kAtTheBounds);
  EXPECT_TRUE(std::ranges::all_of(texts, IsList));
  EXPECT_TRUE(std::ranges::any_of(
      texts, [](const std::string& text) { return text.starts_with("2000\n"); }));
}

TEST(Learn, TellsTheCountFromANumberThatEqualsIt) {
  const Format format = LearnFormat(Examples{"3 3\n1 2\n2 3\n1 3\n"}, IsGraph);
  EXPECT_EQ(ShapeOf(format), "a n / n times: / b c");
  const std::set<std::string> texts = Made(format, 1000);
  EXPECT_GT(texts.size(), 150U) << Describe(format);
  EXPECT_TRUE(std::ranges::all_of(texts, IsGraph)) << Describe(format);
}

TEST(Learn, TellsAStringOfDigitsFromANumber) {
  const auto is_string = [](const std::string& text) {
    return std::ssize(Lines(text).back()) == Numbers(text)[0];
  };
  const auto is_number = [](const std::string& text) { return Numbers(text).size() == 2; };
  const Examples examples = {"3\n101\n"};
  EXPECT_EQ(ShapeOf(LearnFormat(examples, is_string, {.longest_count = 50})), "n / s");
  EXPECT_EQ(ShapeOf(LearnFormat(examples, is_number, {.longest_count = 50})), "a / b");
}

TEST(Learn, TakesNoNumberInANarrowRangeForAString) {
  const auto is_valid = [](const std::string& text) {
    const std::vector<int64_t> all = Numbers(text);
    return all[0] >= 1 && all[0] <= 20 && std::ssize(all) == all[0] + 1 &&
           std::all_of(all.begin() + 1, all.end(), [](int64_t a) { return a >= 120 && a <= 250; });
  };
  EXPECT_EQ(Describe(LearnFormat(Examples{"3\n180 165 172\n"}, is_valid)),
            "n     n 1..20\na[n]  a 120..250\n");
}

TEST(Learn, TellsQueriesOfOneLengthApart) {
  // `1 i v` sets a value, and `2 l r` asks about a range.
  const auto is_valid = [](const std::string& text) {
    const std::vector<int64_t> all = Numbers(text);
    bool valid = all[0] <= 50 && all[1] >= 1 && all[1] <= 50 && std::ssize(all) == 2 + 3 * all[1];
    for (size_t i = 2; valid && i < all.size(); i += 3) {
      const int64_t last = all[i + 2];
      valid = all[i + 1] >= 1 && all[i + 1] <= all[0] &&
              (all[i] == 1 ? last >= 0 && last <= 1000
                           : all[i] == 2 && last >= all[i + 1] && last <= all[0]);
    }
    return valid;
  };
  const Format format = LearnFormat(Examples{"5 3\n2 1 4\n1 3 2\n2 2 5\n"}, is_valid);
  EXPECT_EQ(ShapeOf(format), R"(a n / n times: / one of: / "1" b c / "2" d e)");
  const std::set<std::string> texts = Made(format, 100, 40);
  EXPECT_GT(texts.size(), 50U);
  EXPECT_TRUE(std::ranges::all_of(texts, is_valid)) << Describe(format);
}

TEST(Learn, FindsTheBoundsOfDistinctIntervals) {
  const auto is_valid = [](const std::string& text) {
    const std::vector<int64_t> all = Numbers(text);
    std::set<std::pair<int64_t, int64_t>> intervals;
    for (size_t i = 1; i + 1 < all.size(); i += 2) {
      if (all[i] < 0 || all[i] >= all[i + 1] || all[i + 1] > 1'000'000) return false;
      intervals.emplace(all[i], all[i + 1]);
    }
    return all[0] >= 1 && all[0] <= 40 && std::ssize(intervals) == all[0];
  };
  EXPECT_THAT(Describe(LearnFormat(Examples{"3\n1 4\n1 6\n5 6\n"}, is_valid)),
              testing::AllOf(HasSubstr("a 0..999999;"), HasSubstr("b a+1..1000000;")));
}

TEST(Learn, TakesNoLicenceFromAValidatorThatDoesNotLook) {
  const Format format = LearnFormat(Examples{"5 ab\n", "9 ba\n"},
                                    [](const std::string&) { return true; }, {.longest_count = 50});
  EXPECT_THAT(Describe(format), testing::AllOf(HasSubstr("a 5..9"), HasSubstr("[ab]")));
}

TEST(Shrink, DropsItemsWithTheirCount) {
  const Format format = LearnFormat(Examples{"3\n1 2 3\n"}, IsList);
  const auto fails = [](const std::string& text) {
    const std::vector<int64_t> all = Numbers(text);
    return IsList(text) &&
           std::count_if(all.begin() + 1, all.end(), [](int64_t a) { return a >= 5000; }) >= 2;
  };
  int shrunk = 0;
  for (const std::string& text : Made(format, 60, 300)) {
    if (!fails(text)) continue;
    EXPECT_EQ(Shrink(format, text, fails, absl::InfiniteFuture()).text, "2\n5000 5000\n");
    ++shrunk;
  }
  EXPECT_GT(shrunk, 5);
}

TEST(Shrink, KeepsAGraphValid) {
  const Format format = LearnFormat(Examples{"3 2\n1 2\n2 3\n"}, IsGraph, {.longest_count = 50});
  const auto has_cycle = [](const std::string& text) {
    return IsGraph(text) && Numbers(text)[1] >= Numbers(text)[0];
  };
  int shrunk = 0;
  for (const std::string& text : Made(format, 200, 30)) {
    if (!has_cycle(text)) continue;
    const std::string smallest = Shrink(format, text, has_cycle, absl::InfiniteFuture()).text;
    EXPECT_TRUE(has_cycle(smallest) && Lines(smallest).size() <= 5) << text << "became\n"
                                                                    << smallest;
    ++shrunk;
  }
  EXPECT_GT(shrunk, 5) << Describe(format);
}

TEST(Shrink, SaysWhenItsTimeRanOut) {
  const Shrunk shrunk = Shrink(
      InferFormats(Examples{"1\n1\n"}).front(), "2\n5 6\n", [](const std::string&) { return true; },
      absl::Now());
  EXPECT_EQ(shrunk.text, "2\n5 6\n");
  EXPECT_FALSE(shrunk.finished);
}

}  // namespace
}  // namespace crosscheck::inputs
