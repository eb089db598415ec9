// Every statement here was written for these tests.
#include "base/testing.h"
#include "inputs/check.h"
#include "inputs/describe.h"
#include "inputs/format_file.h"
#include "statement/reader.h"
#include "statement/terms.h"

namespace crosscheck::statement {
namespace {

using testing::ElementsAre;

Document DocumentOf(std::string_view text) {
  return Must(ReadDocument(text, [](const std::string& name) {
    return name == "in.txt" ? std::optional<std::string>("5\n") : std::nullopt;
  }));
}

StatedFormat Stated(std::string_view text, std::vector<std::string> examples = {}) {
  const Document document = DocumentOf(text);
  Extend(examples, Mapped(SamplesOf(document), &Sample::input));
  return Must(ReadInputFormat(document, examples));
}

// On one line, with each sentence that was not understood after a #.
std::string Summary(const StatedFormat& stated) {
  const std::string text = inputs::Describe(stated.format);
  EXPECT_EQ(inputs::Describe(Must(inputs::ReadFormat(text))), text);
  std::string summary = Join(
      Mapped(Lines(text), [](std::string_view line) { return Join(Words(line), " "); }), " / ");
  for (const Unread& unread : stated.unread) Append(summary, " # ", unread.text);
  return summary;
}

std::string InputSection(std::string_view sentences, const std::string& sample) {
  return Summary(Stated(Cat("Input\n", sentences, "\nOutput\nPrint a number.\n"), {sample}));
}

constexpr const char* kList = "n n 1..200000 / a[n] a -10^9..10^9";

TEST(JudgingTerms, ReadsAToleranceOnlyFromWordsAboutErrors) {
  const auto absolute = [](std::string_view words) {
    return JudgingTermsOf(DocumentOf(Cat("Input\nA number.\nOutput\n", words, "\n")))
        .absolute_tolerance;
  };
  EXPECT_EQ(absolute("Your answer must be within 10^-6 of the right one."), 1e-6);
  EXPECT_EQ(absolute("An error of 0.001 is allowed."), 1e-3);
  EXPECT_EQ(absolute("The absolute value of x is between 0.01 and 100."), std::nullopt);
  EXPECT_EQ(absolute("Print how many points lie within 0.5 of the line."), std::nullopt);
}

TEST(Statement, KeepsTheSentenceOfEachConstraint) {
  const StatedFormat stated = Stated(
      "Input\nThe first line has n (1 <= n <= 9). Each of the next n lines has a string s and an "
      "integer p. "
      "All names are distinct. It holds that 0 <= p <= 5.\nOutput\nPrint it.\n",
      {"2\nab 1\ncd 1\n"});
  const auto pairs = Mapped(stated.constraints, [&](const StatedConstraint& one) {
    return Cat(inputs::ConstraintText(stated.format, one.constraint), ": ",
               one.sentence.substr(0, 9));
  });
  EXPECT_THAT(pairs, testing::IsSupersetOf(
                         {"n <= 9: The first", "p >= 0: It holds ", "s distinct: All names"}));
}

TEST(Document, OneProblemReadsAlikeInEveryForm) {
  const std::vector<const char*> forms = {
      // Pasted, with its raised digits lost.
      "input\nstandard input\noutput\nstandard output\nAdd them.\nInput\nThe first line contains "
      "an integer n (1≤n≤2⋅105).\n\nThe second line contains n integers a1,a2,…,an "
      "(−109≤ai≤109).\nOutput\nPrint the sum.\nExamples\nInputCopy\n2\n3 "
      "4\nOutputCopy\n7\nNote\nEasy.",
      // Each formula twice.
      "Input\nThe first line contains an integer nn (1≤n≤2⋅1051≤n≤2⋅105).\nThe second line "
      "contains nn integers a1,…,ana1,…,an (−109≤ai≤109−109≤ai≤109).\nOutput\nThe "
      "sum.\nExample\nInput\n2\n3 4\nOutput\n7\n",
      // Each formula drawn, as its source, and drawn again.
      "Input\nThe first line has an integer nnn.\nThe next line has nnn integers "
      "a1,…,ana_1,\\dots,a_na1,…,an.\nOutput\nThe sum.\nConstraints\n1≤n≤2⋅1051 \\le n \\le 2 "
      "\\cdot 10^51≤n≤2⋅105\n−109≤ai≤109-10^9 \\le a_i \\le 10^9−109≤ai≤109\nExample\nInput:\n2\n3 "
      "4\n\nOutput:\n7\n",
      // Mathematical letters, and a line's end after each formula.
      "Input\nThe first line has 𝑛\n (1≤𝑛≤2·10⁵\n).\nThe second line has 𝑛\n integers 𝑎ᵢ\n, with "
      "|𝑎ᵢ| ≥ 0 and -10⁹ ≤ 𝑎ᵢ ≤ 10⁹.\nOutput\nThe sum.\nSample Input 1\tSample Output 1\n2\n3 "
      "4\n7\n",
      // Raised and lowered parts on lines of their own, and a picture.
      "Constraints\n1≤n≤2×10 \n5\n \n−10 \n9\n ≤a \ni\n\u200B\n ≤10 \n9\n \nAll input values are "
      "integers.\nInput\nThe input has the following format:\n\nn\na \n1\n\u200B\n  … a "
      "\nn\n\u200B\n \nOutput\nThe sum.\n\nSample Input 1\nCopy\n2\n3 4\nSample Output "
      "1\nCopy\n7\nThe sum of 3 and 4 is 7.\n",
      "## Input\n\nThe first line has $n$, where $1 \\le n \\le 200\\,000$.\nThe second has $n$ "
      "integers, each between $-10^9$ and\n$10^9$.\n\n## Output\n\nThe sum.\n\n## "
      "Example\n\n```\n2\n3 4\n```\n\n```\n7\n```\n",
      "\\begin{problem}{Sum}{in}{out}{1 second}{64 megabytes}\n\\newcommand{\\most}{2 \\cdot "
      "10^{5}} % not 10^6\n\\InputFile\nThe first line has $n$ ($1 \\leq n \\leq\n\\most$).\n\nThe "
      "second has $n$ integers $a_i$ ($-10^9 \\le a_i \\le 10^9$).\n\\OutputFile\nThe "
      "sum.\n\\Examples\n\\begin{example}\\exmp{2\n3 4\n}{7\n}\\end{example}\n\\end{problem}",
      "<html><script>Input</script><h2>Input</h2><p>The first line has <var>n</var> (<span "
      "class=tex-span>1 &le; <i>n</i> &le; 2&middot;10<sup>5</sup></span>).<p>The second has "
      "$$$n$$$ integers <span "
      "class=katex><math><semantics><mi>a</mi><annotation>a_i</annotation></semantics></math><span "
      "class=katex-html>ai</span></span>, "
      "<math><mo>−</mo><msup><mn>10</mn><mn>9</mn></msup><mo>≤</mo><msub><mi>a</mi><mi>i</mi></"
      "msub><mo>≤</mo><msup><mn>10</mn><mn>9</mn></msup></math>.</p><h2>Output</"
      "h2><table><tr><th>Sample Input 1<th>Sample Output 1<tr><td><pre><div>2</div><div>3 "
      "4</div></pre><td><pre>7<br></pre></table></html>",
      "Add some numbers.\nThe first line has n (1 <= n <= 2*10^5). The second has n integers (-1e9 "
      "<= a[i] <= 1e9).\nPrint the sum.\nSample input:\n2\n3 4\nSample output:\n7"};
  for (const char* form : forms) {
    const std::vector<Sample> samples = SamplesOf(DocumentOf(form));
    ASSERT_EQ(samples.size(), 1U) << form;
    EXPECT_EQ(samples[0].input + "|" + samples[0].answer.value_or(""), "2\n3 4\n|7\n") << form;
    EXPECT_THAT(Summary(Stated(form)), testing::AnyOf(kList, Cat(kList, "; 0 <= abs(a)"))) << form;
  }
}

TEST(Document, EveryLineOfTheConstraintsCounts) {
  EXPECT_EQ(Summary(Stated("Constraints\n1 ≤ N ≤ 9\n-5 ≤ A, B ≤ 5\n|A - B| ≤ 3\n(A, B) ≠ (0, "
                           "0)\nNo 3 points are on a line.\nN is odd.\nInput\nN A B\n",
                           {"3 1 2\n"})),
            "N A B N 1..9; A -5..5; B -5..5; N%2 = 1; abs(A-B) <= 3; A != 0 or B != 0 # No 3 "
            "points are on a line.");
}

TEST(Document, AnExplanationIsNoPartOfTheAnswer) {
  for (const char* explanation : {"1+2=3 です。", "The sum is 3."})
    EXPECT_EQ(SamplesOf(DocumentOf(Cat("入力例 1\n1 2\n出力例 1\n3\n", explanation))).at(0).answer,
              "3\n");
}

TEST(Document, RefusesWhatIsTooLarge) {
  const auto error = [](const std::string& text) {
    return MessageOf(ReadDocument(text, [](const std::string&) { return std::nullopt; }).status());
  };
  EXPECT_THAT(error(std::string(kLargestStatement + 1, 'x')), HasSubstr("limit of 2 MiB"));
  EXPECT_THAT(error(std::string(200'000, 'x')), HasSubstr("limit of 128 KiB"));
  EXPECT_THAT(error(Join(std::vector<std::string>(300, "<div>"), "") + "</div>"),
              HasSubstr("200 deep"));
  EXPECT_THAT(error(Join(std::vector<std::string>(50'000, "<p>"), "") + "</p>"),
              HasSubstr("40,000 tags"));
  EXPECT_THAT(
      error("\\section{Input}\\def\\a{" + Join(std::vector<std::string>(99, "\\a"), "") + "}\\a"),
      HasSubstr("macros"));
}

TEST(Formulas, GiveBoundsAndRules) {
  const std::vector<std::array<const char*, 3>> cases = {
      {"The line has $k$, $l$, $r$ and $n$ ($1 \\le k \\le l < r \\le n \\le 100$).", "1 2 3 4\n",
       "k l r n k 1..99; l k..99; r l+1..100; n r..100"},
      {"The line has $n$ and $m$ ($2 \\le n \\le 50$, $0 \\le m \\le \\min(100, "
       "\\frac{n(n-1)}{2})$).",
       "3 2\n", "n m n 2..50; m 0..min(100, n*(n-1)/2)"},
      {"The line has $n$ and $m$ ($1 \\le n, m$; $nm \\le 10^6$).", "3 2\n",
       "n m n 1..1000000; m 1..1000000; n*m <= 1000000"},
      {"The line has $x_1$, $y_1$, $x_2$ and $y_2$ ($0 \\le x_i, y_i < 2^{10}$).", "1 2 3 4\n",
       "x1 y1 x2 y2 x1 0..1023; y1 0..1023; x2 0..1023; y2 0..1023"},
      {"The first line has $n$ ($2 \\le n \\le 9$). The second has $p_2, \\ldots, p_n$ ($1 \\le "
       "p_i < i$).",
       "3\n1 2\n", "n n 2..9 / p[n-1] p 1..8, below index+1"},
      {"The first line has $n$ ($1 \\le n \\le 9$). The second has $n$ integers $0 < x_1 < \\dots "
       "< x_n \\le 99$.",
       "2\n1 2\n", "n n 1..9 / x[n] x 1..99, sorted, distinct"},
      {"The first line has $n$ ($1 \\le n \\le 9$). The second has $n$ integers $b_i \\in \\{0, "
       "1\\}$, $\\sum b_i \\le 3$.",
       "2\n1 0\n", "n n 1..9 / b[n] b 0..1; sum(b) <= 3"},
      {"The line has $a$ and $\\ell$ ($1 \\le a, \\ell \\le 9$, $a \\not= \\ell$). The next line "
       "has two integers $t_a$ and $t_\\ell$ ($0 \\le t_a, t_l \\le 5$).",
       "1 2\n3 4\n", "a l a 1..9; l 1..9, not a / ta tl ta 0..5; tl 0..5"},
      {"The line has $n$ and $m$ ($1 \\le n \\le 9$, $0 \\le m \\le 9$). Each of the next $m$ "
       "lines has $a$ and $b$ ($1 \\le a < b \\le n$).",
       "3 1\n1 2\n", "n m n 1..9; m 0..9 / m times: / a b a 1..n-1; b a+1..n"},
      {"The line has $x$ and $x'$ ($1 \\le x \\le x' \\le 9$).", "1 2\n", "x xp x 1..9; xp x..9"},
      {"The line has an integer $x$ ($0 \\le x < 10^{30}$).", "0\n",
       "x x 1..30 of [0-9], a number from 0"},
      {"The line has a binary string $s$ ($1 \\le |s| \\le 50$).", "101\n", "s s 1..50 of [01]"},
      {"The line has an integer $x$ ($1 \\le x \\le 10^{30}$).", "12\n",
       "x x 1..31 of [0-9], a number up to 10^30"},
      {"The first line has $q$ ($1 \\le q \\le 9$). Each of the next $q$ lines has a query.\n* $1$ "
       "$x$: add ($1 \\le x \\le 5$).\n* $2$ $l$ $r$: ask ($1 \\le l \\le r \\le 7$).",
       "2\n1 3\n2 1 4\n",
       "q q 1..9 / q times: / one of: / \"1\" x x 1..5 / \"2\" l r l 1..7; r l..7"}};
  for (const auto& [sentences, sample, format] : cases)
    EXPECT_EQ(InputSection(sentences, sample), format);
}

TEST(Formulas, AreReadInAnyLanguageWhoseSentencesAreAllListed) {
  const StatedFormat stated = Stated(
      "Входные данные\nВ первой строке дано $n$ ($1 \\le n \\le 2 \\cdot 10^5$). Затем $n$ "
      "различных чисел $a_i$ ($-10^9 \\le a_i \\le 10^9$).",
      {"2\n3 4\n"});
  EXPECT_THAT(Summary(stated), StartsWith(Cat(kList, ", distinct? # В первой")));
  EXPECT_EQ(stated.unread.size(), 2U);
}

TEST(Prose, GivesRules) {
  const std::string list = "The first line has $n$ ($1 \\le n \\le 9$). ";
  const std::string edges =
      "The first line has $n$ and $m$ ($2 \\le n, m \\le 9$). Each of the next $m$ lines has the "
      "ends $u$ and $v$ of an edge ($1 \\le u, v \\le n$). ";
  const std::vector<std::array<std::string, 3>> cases = {
      {list + "The second has a permutation $p_1, \\dots, p_n$.", "2\n2 1\n", "p 1..n, distinct"},
      {list + "The second has $n$ distinct positive integers, at most $50$, in increasing order.",
       "2\n2 7\n", "a 1..50, distinct, sorted"},
      {list +
           "The second has $n$ even integers $a_i$ ($0 \\le a_i \\le 8$) in non-increasing order.",
       "2\n2 2\n", "a 0..8, sorted downwards; a%2 = 0"},
      {list + "Each of the next $n$ lines has a point $x_i$, $y_i$ ($0 \\le x_i, y_i \\le 5$). All "
              "points are distinct.",
       "2\n1 1\n1 2\n", "(x, y) distinct"},
      {list + "The second has a string of length $n$ made of lowercase English letters.", "2\nab\n",
       "s n of [a-z]"},
      {list + "Then $n$ lines of $n$ characters follow, each `.`, `#` or `S`. There is exactly one "
              "`S`.",
       "2\n.S\n..\n", "s n of [#.S], one \"S\" in all"},
      {list + "The second has a real number $x$ ($0 \\le x \\le 1$) with at most 4 digits after "
              "the decimal point.",
       "2\n0.5\n", "x 0..1, 4 decimals"},
      {list + "Each of the next $n-1$ lines has $u$ and $v$. The edges form a tree.",
       "3\n1 2\n3 2\n", "u 1..n; v 1..n; (u, v) tree on 1..n"},
      {edges + "The graph is connected, and has no self-loops or multiple edges.",
       "3 2\n1 2\n3 2\n", "(u, v) simple graph; (u, v) connected on 1..n"},
      {edges + "The directed graph is acyclic. There may be multiple edges.", "3 2\n1 2\n3 2\n",
       "v 1..n, not u?; (u, v) acyclic"},
      {edges + "No two roads run between the same pair of towns. Every town can be reached from "
               "any other.",
       "3 2\n1 2\n3 2\n", "(u, v) distinct in either order; (u, v) connected on 1..n"},
      {list + "Each of the next $n-1$ lines has the ends $u$ and $v$ of a road. There is exactly "
              "one path between any "
              "two towns.",
       "3\n1 2\n3 2\n", "(u, v) tree on 1..n"},
      {list + "Each of the next $n$ lines has $a$, $b$ and $c$ ($1 \\le a, b, c \\le 5$), two "
              "distinct colours and a price.",
       "1\n1 2 3\n", "b 1..5, not a; c 1..5"},
      {list + "The second has a permutation $p$ of length $n$.", "3\n2 3 1\n",
       "p[n] p 1..n, distinct"},
      {list + "The second has a string $s$ of length $n$ consisting of characters W and B.",
       "2\nWW\n", "s n of [BW]"},
      {list + "The second has a real number $p$ ($0 < p < 1$).", "2\n0.5\n",
       "p 0.1..0.9, exactly 1 decimal?"},
      {list + "Each of the next $n$ lines has a non-empty string of at most $7$ lowercase letters.",
       "2\nab\ncd\n", "s 1..7 of [a-z]"},
      {"The first line has the number of test cases $t$ ($1 \\le t \\le 9$). Each is $3$ lines of "
       "$3$ characters, each `X` or `O`.",
       "1\nXOX\nOOX\nXXO\n", "t times: / 3 times: / s s 3 of [OX]"},
      {list + "The second has a number $x$ consisting of $n$ digits without leading zeros.",
       "3\n120\n", "x n of [0-9], a number"},
      {list + "The second has $n-1$ numbers. Each number is distinct and between $1$ and $n$.",
       "4\n1 3 2\n", "a 1..n, distinct"},
      {"The first line has the number of test cases $t$ ($1 \\le t \\le 9$). The first line of "
       "each contains a string $s$ ($1 \\le |s| \\le 5$). The second line contains a string $t$ "
       "($1 \\le |t| \\le 7$). Both strings consist of lowercase letters.",
       "2\nab\nc\nd\nef\n", "t 1..9 / t times: / s s 1..5 of [a-z] / t_2 t_2 1..7 of [a-z]"},
      {list + "The second has $n$ integers $t_i$ ($1 \\le t_i \\le 5$). Runners are sorted by "
              "speed, that is, $t_1 \\le \\dots \\le t_n$.",
       "2\n1 2\n", "t 1..5, sorted"},
      {list + "The second has a string $s$ of length $n$. Each character is either `C` (for clean) "
              "or `P` (for painted).",
       "2\nCC\n", "s n of [CP]"},
      {list + "Each of the next $n$ lines has a price $p$ and a weight $w$ ($1 \\le p, w \\le 9$). "
              "The sum of all weights is at most $20$.",
       "1\n1 2\n", "w 1..9; sum(w) <= 20"},
      {edges + "The town is connected, meaning it is possible to travel between any two houses.",
       "3 2\n1 2\n3 2\n", "(u, v) connected on 1..n; (u, v) simple graph?"},
      {edges + "The school is at junction $1$. Note that two roads may serve the same street.",
       "3 2\n1 2\n1 2\n", "v 1..n, not u?"},
      {"The line has $k$, $h$ and $w$ ($1 \\le k, h, w \\le 9$). Then $k$ maps follow. Each map "
       "has $h$ lines with $w$ characters, each `.` or `x`.",
       "2 2 2\n.x\nxx\n..\nx.\n", "k times: / h times: / s s w of [.x]"},
      {edges, "3 2\n1 2\n3 2\n", "(u, v) simple graph?"},
      {edges + "The graph may contain self-loops and multiple edges.", "3 2\n1 2\n3 2\n",
       "u v u 1..n; v 1..n"},
      {"The first line has $t$ ($1 \\le t \\le 9$), the number of test cases. Each has one line "
       "with $n$ and $q$ ($1 \\le n, q \\le 50$). It is guaranteed that the sum of $n$ and the sum "
       "of $q$ over all test cases do not exceed $60$.",
       "1\n3 4\n", "total(n) <= 60; total(q) <= 60"}};
  for (const auto& [sentences, sample, ending] : cases)
    EXPECT_THAT(InputSection(sentences, sample), testing::EndsWith(ending));
}

TEST(Prose, ListsEachSentenceThatItDoesNotUnderstand) {
  const std::string list =
      "The first line has $n$ ($1 \\le n \\le 9$). The second has $n$ integers $a_i$ ($1 \\le a_i "
      "\\le 9$). ";
  for (const char* sentence :
       {"It is guaranteed that an answer exists.", "No three neighbours are equal.",
        "The array is a mountain.", "All sums of two of them are distinct.",
        "At least one of them is $1$.", "If $n = 1$, then $a_i \\le 5$.",
        "The first of them is the largest.", "$a_1 = 3$.", "$a_i \\le f(n)$.",
        "The next line is such that the numbers add up to a square.",
        "They are sorted by their last digit.", "This line is a bitonic array.",
        "The line has powers of two.", "Note that they may only rise.",
        "All of them are in row $1$.", "The sum of all $a_i$ is odd."})
    EXPECT_THAT(InputSection(list + sentence, "2\n3 4\n"), testing::EndsWith(Cat(" # ", sentence)));
  EXPECT_THAT(
      Summary(Stated("You may assume that the frog arrives.\nInput\n" + list, {"2\n3 4\n"})),
      testing::EndsWith("# You may assume that the frog arrives."));
}

TEST(Reading, ARuleThatASampleBreaksIsLeftOut) {
  const StatedFormat stated =
      Stated("Input\nThe line has $n$ ($1 \\le n \\le 9$) and $k$ ($1 \\le k \\le n$).", {"3 5\n"});
  EXPECT_EQ(inputs::FlawIn(stated.format, "3 5\n"), std::nullopt);
  EXPECT_THAT(Mapped(stated.unread, &Unread::reason),
              ElementsAre(Unread::kBrokenByExample, Unread::kNoBound));
}

TEST(Reading, GuessesOnlyTheRulesThatAnUnreadSentenceHintsAt) {
  EXPECT_THAT(InputSection(
                  "The first line has $n$ ($1 \\le n \\le 9$). Each of the next $n$ lines has $x$, "
                  "$y$ and $r$ ($0 \\le x, y \\le 9$, $1 \\le r \\le 50$). No circles overlap.",
                  "3\n1 2 7\n1 3 7\n2 3 7\n"),
              HasSubstr("x 0..9; y 0..9; r 1..50; (x, y) simple graph? #"));
}

TEST(Reading, SaysWhenARaisedDigitIsInDoubt) {
  const StatedFormat stated = Stated("Input\nThe line has n (1 ≤ n ≤ 105).", {"3\n"});
  EXPECT_THAT(Mapped(stated.unread, &Unread::detail), ElementsAre("105 was read as 10^5"));
  EXPECT_EQ(InputSection("The line has n and k (1 ≤ n ≤ 105, 1 ≤ k ≤ 10^3).", "3 4\n"),
            "n k n 1..105; k 1..1000");
}

TEST(Reading, APictureGivesCasesAndGrids) {
  EXPECT_EQ(Summary(Stated("Constraints\n* 1 \\le T \\le 9\n* 1 \\le H, W \\le 5\n* S_{i,j} is `o` "
                           "or `x`.\nInput\n```\nT\ncase_1\n\\vdots\ncase_T\n```\nEach test case "
                           "has the following format:\n```\nH W\nS_{1,1}S_{1,2}\\dots "
                           "S_{1,W}\n\\vdots\nS_{H,1}S_{H,2}\\dots S_{H,W}\n```\n",
                           {"1\n2 2\nox\noo\n"})),
            "T T 1..9 / T times: / H W H 1..5; W 1..5 / H times: / S S W of [ox]");
}

TEST(Reading, WithoutASampleTheLayoutIsNotVouchedFor) {
  const StatedFormat stated = Stated(
      "Input\nThe first line has $n$ ($1 \\le n \\le 2 \\cdot 10^5$). The second has $n$ integers "
      "$a_i$ ($-10^9 \\le a_i \\le 10^9$).");
  EXPECT_THAT(Summary(stated), StartsWith(kList));
  EXPECT_THAT(Mapped(stated.unread, &Unread::reason), ElementsAre(Unread::kNoSample));
  EXPECT_FALSE(ReadInputFormat(DocumentOf("Nothing here."), {}).ok());
}

TEST(Terms, GiveLimitsAndHowToCompare) {
  const JudgingTerms terms = JudgingTermsOf(
      DocumentOf("Time Limit: 2.5 sec / Memory Limit: 1 GB\nInput\nA line.\nOutput\nThe absolute "
                 "error may be $10^{-6}$. Print each letter in any case."));
  EXPECT_EQ(std::tuple(terms.time_ms, terms.memory_mib, terms.absolute_tolerance,
                       terms.relative_tolerance, terms.ignores_case, terms.several_answers),
            std::tuple(2500, 1024, 1e-6, std::nullopt, true, ""));
  EXPECT_EQ(
      JudgingTermsOf(DocumentOf("Input\nA line.\nOutput\nIf there are several, print any of them."))
          .several_answers,
      "print any of them");
}

}  // namespace
}  // namespace crosscheck::statement
