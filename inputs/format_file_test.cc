#include "inputs/format_file.h"

#include <set>

#include "absl/time/clock.h"
#include "base/testing.h"
#include "inputs/check.h"
#include "inputs/describe.h"
#include "inputs/infer.h"
#include "inputs/mutate.h"
#include "inputs/parse.h"
#include "inputs/shrink.h"
#include "inputs/writer.h"

namespace crosscheck::inputs {
namespace {

struct Written {
  const char* format;
  const char* valid;
  std::vector<std::pair<const char*, const char*>> invalid;  // With the start of its flaw.
};

const std::vector<Written>& WrittenFormats() {
  static const std::vector<Written> all = {
      {"n k  1 <= k <= n <= 2*10^5\na[n]  a -10^9..10^9",
       "2 1\n-5 1000000000\n",
       {{"2 3\n1 1\n", "1: k = 3 breaks the rule `k at most n`"},
        {"1 1\n1000000001\n", "2: a = 1000000001 is outside -10^9..10^9"},
        {"2 1\n1 x\n", "2: a is \"x\", and should be a whole number"},
        {"2 1\n100\n", "2: a is missing"},
        {"1 1\n1 2\n", "2: \"2\" is left over"},
        {"1 1\n1\n7\n", "3: the input should have ended"}}},
      {"t  1..100\nt times:\n  n m  n, m 1..500; total(n*m) <= 600",
       "2\n10 50\n100 1\n",
       {{"2\n10 50\n101 1\n", "3: a sum of 601 breaks"}}},
      {"n  1..10^5\np[n]  permutation",
       "3\n3 1 2\n",
       {{"2\n2 2\n", "2: p = 2 breaks the rule `p distinct`"}, {"2\n1 3\n", "2: p = 3"}}},
      {"n  2..10^5\np[n-1]  p 1..index", "3\n1 2\n", {{"3\n1 3\n", "2: p = 3"}}},
      {"n  2..10^4\np[n-1]  p 1..n, parents of a tree on 1..n",
       "3\n3 1\n",
       {{"3\n3 2\n", "2: p = 2"}}},
      {"n  1..10^4\nn-1 times:\n  u v  u, v 1..n; (u, v) tree on 1..n",
       "3\n3 1\n2 3\n",
       {{"3\n1 2\n2 1\n", "3: v = 1"}}},
      {"n m  n 2..100; m n-1..n(n-1)/2\nm times:\n  u v  0 <= u, v < n; (u, v) simple graph; (u, "
       "v) connected on 0..n-1",
       "3 3\n0 1\n2 1\n0 2\n",
       {{"3 2\n0 0\n0 1\n", "2: v = 0"},
        {"3 3\n0 1\n1 2\n1 0\n", "4: v = 0"},
        {"4 3\n0 1\n1 2\n0 2\n", "4: v = 2"}}},
      {"n m  n 2..100; m 0..500\nm times:\n  u v  u, v 1..n; (u, v) acyclic",
       "3 3\n1 2\n2 3\n1 3\n",
       {{"3 3\n1 2\n2 3\n3 1\n", "4: the input breaks the rule `(u, v) acyclic`"}}},
      {"n m  n 2..100; m 0..n-1\nm times:\n  u v  u, v 1..n; (u, v) forest",
       "4 2\n1 2\n4 3\n",
       {{"4 3\n1 2\n2 3\n1 3\n", "4: v = 3"}}},
      {"h w  h, w 2..50\nh times:\n  s  w of [.#S], one \"S\" in all",
       "2 2\n.#\nS.\n",
       {{"2 2\n.#\n..\n", "3: the input breaks"},
        {"2 2\nS#\n.x\n", "3: s has \"x\""},
        {"2 2\nS#.\n..\n", "2: \".\" is left over"}}},
      {"n  1..999\nx[n]  0..10^6, sorted, distinct",
       "2\n1 5\n",
       {{"2\n5 1\n", "2: x = 1 breaks the rule `x sorted`"}}},
      {"x y  x -1..1.5, 3 decimals; y 0..1, exactly 2 decimals, above x",
       "0.125 0.50\n",
       {{"0.1255 1\n", "1: x is"}, {"0.5 0.50\n", "1: y = 0.50"}}},
      {"n s  n 1..50; s n..9n\na[n]  a 1..9; sum(a) = s",
       "2 10\n1 9\n",
       {{"2 10\n1 8\n", "2: a sum of 9"}}},
      {"n  1..50\na[n]  1..99\nb[n]  a..99, not previous(b)",
       "2\n1 7\n1 8\n",
       {{"2\n1 7\n2 6\n", "3: b = 6"}, {"2\n1 7\n7 7\n", "3: b = 7"}}},
      {"p q  p 2..10^18, prime; q one of 1 4 9; p % 4 = 1 or q = 9",
       "999999999999999989 4\n",
       {{"561 9\n", "1: p = 561"}, {"5 2\n", "1: q = 2"}, {"7 1\n", "1: q = 1"}}},
      {"q  1..9\nq times:\n  one of:\n    1 x  x 1..5\n    end\n    at \"{x}:{y}\"  x 0..23; y "
       "0..59, 2 digits\nlast line \"0\"",
       "3\n1 5\nat 7:05\nend\n0\n",
       {{"1\n2 5\n0\n", "2: the first word is \"2\""}, {"1\nend\n", "2: the last line is not"}}},
      {"k  0..3\na[2^k]  1..5\nx  1..21 of [0-9], a number up to 10^20\nw  one of \"up\" \"down\"",
       "1\n1 2\n100000000000000000000\nup\n",
       {{"0\n1\n100000000000000000001\nup\n", "3: x = "},
        {"0\n1\n07\nup\n", "3: x = "},
        {"0\n1\n7\npup\n", "4: w = "}}},
  };
  return all;
}

std::vector<std::string> MadeIn(const Format& format, int tries) {
  SeededChoices choices(1);
  std::vector<std::string> texts;
  for (int i = 0; i < tries; ++i) {
    std::optional<Node> input = Generate(format, choices, DrawSize(choices));
    if (input && i % 2 == 1) input = Mutate(format, *input, choices);
    if (input) texts.push_back(Render(format, *input));
  }
  return texts;
}

TEST(FormatFile, AcceptsWhatItSaysAndNamesTheFirstBrokenRule) {
  for (const auto& [text, valid, invalid] : WrittenFormats()) {
    const Format format = Must(ReadFormat(text));
    for (const Format& one : {format, Must(ReadFormat(FormatFileText(format, "A\n\ncomment")))}) {
      EXPECT_EQ(FlawIn(one, valid), std::nullopt) << text;
      for (const auto& [input, flaw] : invalid)
        EXPECT_THAT(FlawIn(one, input).value_or("valid"), StartsWith(flaw)) << text;
    }
  }
}

TEST(FormatFile, MakesOnlyValidInputsFromSmallOnesToTheBounds) {
  for (const Written& written : WrittenFormats()) {
    const Format format = Must(ReadFormat(written.format));
    std::vector<std::string> texts = MadeIn(format, 200);
    EXPECT_GT(std::set(texts.begin(), texts.end()).size(), 40U) << written.format;
    SeededChoices choices(1);
    std::optional<std::string> largest;
    for (int tries = 0; tries < 5 && !largest; ++tries)
      largest = GenerateText(format, choices, kOneLargeCase);
    ASSERT_TRUE(largest) << written.format;
    texts.push_back(*largest);
    for (const std::string& text : texts)
      ASSERT_EQ(FlawIn(format, text), std::nullopt) << written.format << "\n"
                                                    << text.substr(0, 200);
  }
}

TEST(FormatFile, ReachesEachEndOfASum) {
  const Format format =
      Must(ReadFormat("t  1..1000\nt times:\n  n  2..5000; total(n) <= 5000\n  a[n]  0..1"));
  SeededChoices choices(1);
  EXPECT_THAT(Must(GenerateText(format, choices, kOneLargeCase)), StartsWith("1\n5000\n"));
  EXPECT_THAT(Must(GenerateText(format, choices, kManySmallCases)), StartsWith("1000\n2\n"));
}

TEST(FormatFile, ALargeInputIsLimitedOnlyByItsBytes) {
  const Format format = Must(ReadFormat("n  2000..2000\nn times:\n  s  n of [.#]"));
  SeededChoices choices(1);
  const std::string grid = Must(GenerateText(format, choices, kOneLargeCase));
  EXPECT_EQ(grid.size(), 5 + (2000U * 2001));
  EXPECT_EQ(FlawIn(format, grid), std::nullopt);
  EXPECT_EQ(GenerateText(format, choices, kOneLargeCase, grid.size() - 1), std::nullopt);
}

TEST(FormatFile, ALineOfTextHasSpacesOnlyBetweenWords) {
  for (const std::string& text : MadeIn(Must(ReadFormat("s  1..9 of [ a]")), 100))
    ASSERT_THAT(text, testing::MatchesRegex("a+( a+)*\n"));
}

TEST(FormatFile, PrintingAndReadingAgree) {
  std::vector<Format> formats =
      Mapped(WrittenFormats(), [](const Written& one) { return Must(ReadFormat(one.format)); });
  constexpr std::array kPieces = {"0",
                                  "1",
                                  "2",
                                  "3",
                                  "-5",
                                  "0.25",
                                  "ab",
                                  "007",
                                  "1:2",
                                  " ",
                                  " ",
                                  " ",
                                  "\n",
                                  "\n",
                                  "\xff",
                                  "]\"\\-#",
                                  "99999999999999999999"};
  SeededChoices choices(3);
  while (formats.size() < 400) {
    std::vector<std::string> examples(choices.Between(1, 3));
    for (std::string& example : examples) {
      for (int left = choices.Between(1, 14); left > 0; --left) example += choices.Pick(kPieces);
      example += "1";
    }
    formats.push_back(InferFormats(examples, 1).front());
  }
  for (const Format& format : formats) {
    const std::string text = Describe(format);
    const absl::StatusOr<Format> again = ReadFormat(text);
    ASSERT_TRUE(again.ok()) << text << again.status();
    ASSERT_EQ(Describe(*again), text);
    for (const std::string& input : MadeIn(format, 6))
      ASSERT_EQ(FlawIn(*again, input), FlawIn(format, input)) << text << input;
    for (const std::string& input : MadeIn(*again, 6))
      ASSERT_EQ(FlawIn(format, input), FlawIn(*again, input)) << text << input;
  }
}

TEST(FormatFile, AGuessShapesInputsAndRejectsNone) {
  const Format format = Must(ReadFormat("n  2..3?\na[n]  1..9, sorted?"));
  EXPECT_EQ(FlawIn(format, "4\n4 3 2 1\n"), std::nullopt);
  EXPECT_NE(FlawIn(format, "1\n4\n"), std::nullopt);
  for (const std::string& text : MadeIn(format, 50))
    ASSERT_TRUE(text[0] <= '3' && text[2] <= text[4]) << text;
}

TEST(FormatFile, ReadsAFileAsPeopleTypeIt) {
  const std::string tidy =
      Describe(Must(ReadFormat("n m  n 1..10; m 1..n\nm times:\n  a  a 0..2000")));
  for (const char* text :
       {"\xEF\xBB\xBF"
        "Format: 1\r\n\r\nn m: 1 ≤ m ≤ n ≤ 10;\r\nm TIMES\r\n\ta 0..2e3 # each\r\n",
        " n m where n 1..10\n 1 <= m <= n\n m times:\n    a | a in 0 .. 2_000"})
    EXPECT_EQ(Describe(Must(ReadFormat(text))), tidy);
}

TEST(FormatFile, ANumberMayHaveCommas) {
  EXPECT_EQ(Describe(Must(ReadFormat("n  0..1,000,000, even"))),
            Describe(Must(ReadFormat("n  0..10^6, even"))));
}

TEST(FormatFile, AnInputMayHaveMoreDecimalsThanWereGuessed) {
  const Format format = Must(ReadFormat("p  0.1..0.9, 1 decimal?"));
  for (const char* input : {"0.25\n", "0.001\n", "0.999\n"})
    EXPECT_EQ(FlawIn(format, input), std::nullopt);
  for (const char* input : {"0.000\n", "1.01\n", "0.2x\n"})
    EXPECT_NE(FlawIn(format, input), std::nullopt);
}

TEST(FormatFile, AnErrorNamesItsLineAndColumn) {
  const std::vector<std::pair<std::string, const char*>> faults = {
      {"format 2\nn 1..2", "1:8: this crosscheck reads only format 1"},
      {"n 1..5\na[m]  1..5", "2:3: no value before this is called \"m\""},
      {"n 1..5\nk", "2:1: k needs a range"},
      {"n  n 5..1", "1:1: the range of n is empty"},
      {"n 1..5\nn times:\nx 1..2", "3:1: this line must be indented"},
      {"n 1..5\nn times:", "2:1: an indented line must follow"},
      {"n 1..5\na[n]  1..5\nk  k 1..a", "3:6: a has no one value where k stands"},
      {"n k m  n, k, m 1..9; k <= n, m <= n", "1:22: put \";\" between conditions"},
      {"x  0..1.5", "1:4: 1.5 is no whole number"},
      {"n  1..10^30", "1:4: a number goes up to"},
      {"s  1..5 of [a-z", "1:12: this [ is never closed"},
      {"n  1..5, shuffled", "1:10: no value before this is called \"shuffled\""},
      {"n  n 1-100", "1:6: a range has two dots"},
      {"# nothing", "1:1: the file describes no line"},
      {std::string(kLargestFormatFile + 1, '('), "1:1: the file is larger than the limit"}};
  for (const auto& [text, error] : faults)
    EXPECT_THAT(MessageOf(ReadFormat(text).status()), StartsWith(error));
}

TEST(FormatFile, AFileOfCasesShrinksToTheOneThatFails) {
  const Format format =
      Must(ReadFormat("t  1..9\nt times:\n  n  1..9; total(n) <= 20\n  a[n]  0..99"));
  const auto fails = [](const std::string& text) { return Contains(text, "77"); };
  EXPECT_EQ(Shrink(format, "3\n1\n5\n2\n8 9\n3\n4 77 6\n", fails, absl::InfiniteFuture()).text,
            "1\n1\n77\n");
}

}  // namespace
}  // namespace crosscheck::inputs
