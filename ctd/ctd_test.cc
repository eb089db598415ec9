#include "base/testing.h"
#include "ctd/match.h"
#include "ctd/script_format.h"
#include "inputs/describe.h"

namespace crosscheck::ctd {
namespace {

MatchResult::Kind KindOf(std::string_view script, std::string_view input,
                         const MatchLimits& limits = {}) {
  return Match(Must(ParseScript(script)), input, limits).kind;
}

// Those of `inputs`, which | parts, that are valid.
std::string Valid(std::string_view script, std::string_view inputs) {
  std::vector<std::string_view> valid = Split(inputs, '|');
  std::erase_if(valid, [&](std::string_view input) {
    EXPECT_LE(KindOf(script, input), MatchResult::kInvalid) << input;
    return KindOf(script, input) != MatchResult::kValid;
  });
  return Join(valid, "|");
}

std::string FormatText(std::string_view script) {
  const std::optional<ScriptFormat> stated = FormatOf(Must(ParseScript(script)));
  if (!stated) return "none";
  return Cat(Join(Words(inputs::Describe(stated->format)), " "),
             stated->is_whole ? "" : " and more");
}

TEST(Ctd, ReadsIntegersOfAnySizeInOneSpelling) {
  EXPECT_EQ(Valid("INT(-5, 10)", "0|-5|10|-6|11|-0|01|+1|1.0|-||1\n| 1"), "0|-5|10");
  EXPECT_EQ(
      Valid("INT(2^63, 10^20)", "9223372036854775807|9223372036854775808|100000000000000000001"),
      "9223372036854775808");
}

TEST(Ctd, ReadsFloatsExactly) {
  EXPECT_EQ(Valid("FLOAT(0.1, 20)", "0.1|0.0999999999999999999999|2e1|2.1E+1|1.|.5|01.5|1e01|7"),
            "0.1|2e1|7");
  EXPECT_EQ(Valid("FLOAT(0, 99, x, FIXED)", "1.5|1e1"), "1.5");
  EXPECT_EQ(Valid("FLOAT(0, 99, x, SCIENTIFIC)", "1.5|1e1"), "1e1");
  EXPECT_EQ(Valid("FLOATP(0, 99, 1, 2)", "1|1.5|1.25|1.125|1.5e1|15.0e0|0.5e1"), "1.5|1.25|1.5e1");
}

TEST(Ctd, CalculatesAndComparesAsTheSpecificationSays) {
  for (const char* test :
       {"-7/2 == -3", "-7%2 == -1", "7/2.0 == 3.5", "2^3^2 == 64", "-2^2 == -4", "1+2*3 == 7",
        "0.1+0.2 == 0.3", "2^62*4/2^63 == 2", "-2^63/-1 > 0", "0.5^2 == 0.25",
        "1 <= 1 && 1 >= 1 && 1 != 2", "1 == 1 || 1 == 2 && 1 == 2", "!1 == 1 || 1 == 1",
        R"("ab" < "b")", R"(STRLEN("\101\n\q") == 4)", "(1) < (2)"}) {
    EXPECT_EQ(KindOf(Cat("ASSERT(", test, ")"), ""), MatchResult::kValid) << test;
    EXPECT_EQ(KindOf(Cat("ASSERT(!(", test, "))"), ""), MatchResult::kInvalid) << test;
  }
}

TEST(Ctd, PutsASeparatorOnlyBetweenRounds) {
  EXPECT_EQ(Valid("REPI(i, 3, SPACE) INT(i, i) END ASSERT(i == 3)", "0 1 2|0 1 2 | 0 1 2|1 2 3"),
            "0 1 2");
  EXPECT_EQ(
      Valid(R"(WHILEI(i, !ISEOF, STRING(",")) IF(MATCH("ab")) REGEX(".") ELSE INT(i, i) END END)",
            "|a,1|a,|c|0,0"),
      "|a,1");
}

TEST(Ctd, KeepsArraysWithSeveralIndices) {
  const char* pairs =
      "REPI(i, 2, SPACE) INT(0, 9, a[i, 7]) SPACE INT(0, 9, b[i, 7]) END ASSERT(UNIQUE(a, b))";
  EXPECT_EQ(Valid(pairs, "1 2 1 3|1 2 1 2|1 2 2 1"), "1 2 1 3|1 2 2 1");
  EXPECT_EQ(KindOf("SET(a[0] = 1, b[1] = 1) ASSERT(UNIQUE(a, b))", ""), MatchResult::kInvalid);
  EXPECT_EQ(
      Valid("SET(a[0] = 1) ASSERT(INARRAY(1, a)) SET(a[0] = 2) INT(0, 9, x) ASSERT(INARRAY(x, a))",
            "1|2"),
      "2");
  EXPECT_EQ(KindOf("SET(a[0] = 1) UNSET(a) ASSERT(a[0] == 1)", ""), MatchResult::kFaultyScript);
}

TEST(Ctd, TakesTheLongestMatchOfAPattern) {
  EXPECT_EQ(Valid(R"(REGEX("a|ab", s) ASSERT(s == "ab"))", "ab|a|b"), "ab");
  EXPECT_EQ(Valid(R"(REGEX("a.b"))", "a\nb|ab"), "a\nb");
  EXPECT_EQ(Valid(R"(REGEX("[^\n]*") NEWLINE)", "a b\n|a\nb\n"), "a b\n");
  for (const int length : {69'999, 70'000, 130'000, 200'000, 200'001}) {
    EXPECT_EQ(KindOf(R"(REGEX("b[ac]{70000,200000}"))", "b" + std::string(length, 'a')) ==
                  MatchResult::kValid,
              length >= 70'000 && length <= 200'000)
        << length;
  }
}

TEST(Ctd, NamesTheLineOfTheInputAndOfTheScript) {
  EXPECT_EQ(Match(Must(ParseScript("INT(1, 9, n) NEWLINE # n\r\n\r\nREP(2, SPACE) INT(1, n) END")),
                  "3\n1 4")
                .message,
            "line 2, column 3: 4 is outside 1..3 (INT(1, n), on line 3 of the script)");
  EXPECT_EQ(MessageOf(ParseScript("SPACE\nINT(1 2)").status()),
            "2: expected \",\", but found \"2\"");
  EXPECT_THAT(MessageOf(ParseScript("REP(2)\nSPACE\n").status()), HasSubstr("the END of line 1"));
}

TEST(Ctd, TellsAFaultyScriptFromAnInvalidInput) {
  for (const char* script :
       {"INT(1, n)", "INT(0.5, 2)", "REP(-1) END", "SET(x = 1/0)", "SET(x = 2^-1)",
        "SET(x = 1.5%2)", R"(ASSERT("a" < 1))", R"(REGEX("("))", "SET(x = 10^(10^12))"})
    EXPECT_EQ(KindOf(script, "1"), MatchResult::kFaultyScript) << script;
  for (const std::string& script :
       {Cat("ASSERT(", std::string(5000, '(')), std::string("ASSERT(1)"), std::string("END"),
        std::string("REP(2, REP(2)) END"), std::string("STRING(\"a)")})
    EXPECT_FALSE(ParseScript(script).ok()) << script;
}

TEST(Ctd, KeepsToItsLimits) {
  EXPECT_EQ(KindOf("WHILE(1 == 1) END", "", {.cpu_ms = 20}), MatchResult::kOutOfTime);
  EXPECT_EQ(KindOf("WHILEI(i, 1 == 1) SET(a[i] = i) END", "", {.memory_bytes = 1 << 20}),
            MatchResult::kOutOfMemory);
}

TEST(ScriptFormat, HasTheScriptsBoundsAndRules) {
  EXPECT_EQ(FormatText("SET(top = 10^5) INT(1, top, n) NEWLINE REPI(i, n, SPACE) INT(-n, n, a[i]) "
                       "END NEWLINE ASSERT(UNIQUE(a))"),
            "n n 1..100000 a[n] a (-1)*n..n, distinct");
  EXPECT_EQ(
      FormatText(
          R"(INT(1, 9, h) NEWLINE REP(h) REGEX("[a-c]{1,5}") SPACE INT(0, 5, x) ASSERT(x != 2) NEWLINE END)"),
      "h h 1..9 h times: x x_2 x 1..5 of [abc]; x_2 0..5; x_2 != 2");
}

TEST(ScriptFormat, SaysWhatItCannotState) {
  EXPECT_THAT(
      FormatText(
          "REPI(i, 5, SPACE) INT(1, 9, a[i]) IF(i > 0) ASSERT(a[i] > a[i-1]) END END NEWLINE"),
      testing::EndsWith("and more"));
  EXPECT_EQ(FormatText("SET(x = 1) REP(3) INT(x, 9, y) SET(x = y) NEWLINE END"), "none");
  EXPECT_EQ(FormatText("WHILE(!ISEOF) INT(1, 9) NEWLINE END"), "none");
}

}  // namespace
}  // namespace crosscheck::ctd
