#include "repair/edits/edits.h"

#include "base/choices.h"
#include "base/strings.h"
#include "base/testing.h"
#include "repair/edits/switched.h"

namespace crosscheck::edits {
namespace {

using testing::Each;
using testing::ElementsAre;

std::vector<std::string> Edited(std::string_view language, std::string_view source,
                                Purpose purpose = Purpose::kMend) {
  std::vector<std::string> texts;
  for (const Edit& edit : FindEdits(Outline(source, SyntaxOf(language)), purpose))
    texts.push_back(Apply(source, edit));
  return texts;
}

struct Slip {
  const char* language;
  const char* source;
  const char* from;
  const char* to;
};

void ExpectEdits(const std::vector<Slip>& slips, Purpose purpose, bool wanted) {
  for (const auto& [language, source, from, to] : slips) {
    ASSERT_THAT(source, HasSubstr(from));
    EXPECT_EQ(IsOneOf(ReplaceAll(source, from, to), Edited(language, source, purpose)), wanted)
        << source << " with " << to;
  }
}

TEST(Edits, MendExpressionsThatBeginnersMisread) {
  ExpectEdits({{"c", "m = a + b[i] / 2;", "a + b[i]", "(a + b[i])"},
               {"c", "x = s / 2 * p.y;", "2 * p.y", "(2 * p.y)"},
               {"c", "while (c = getchar() != EOF) f();", "c = getchar()", "(c = getchar())"},
               {"c", "int n, m; f(m % n);", "m % n", "n % m"},
               {"c", "if (0 < x < n) f();", "x", "x && x"},
               {"python", "if c == 'a' or 'b': f()", "'b'", "c == 'b'"},
               {"c", "s =+ x;", "=+", "+="},
               {"c", "s /= 64;", "/=", "%="},
               {"c", "while ((c = getchar()) != EOF) f();", "EOF", R"(EOF && c != '\n')"},
               {"c", R"(if (s[i] == '\n') f();)", R"(\n)", R"(\0)"},
               {"c", "char s[5]; if (s[i] <= 9) f();", "9", "'9'"},
               {"c", "char c; sum += c;", "+= c", "+= c - '0'"},
               {"c", R"(printf("%2c", h);)", "%2c", "%2d"}},
              Purpose::kMend, true);
}

TEST(Edits, MendWhatBeginnersGetWrongInPython) {
  ExpectEdits({{"python", "a = a.append(x)", "a = ", ""},
               {"python", "return a.sort(key=f)", "a.sort(", "sorted(a, "},
               {"python", "a.append[x]", "[x]", "(x)"},
               {"python", "a.sort\nf()", "sort", "sort()"},
               {"python", "a.pop(x)", "pop", "remove"},
               {"python", "b = sorted(a)", "(a)", "(a, reverse=True)"},
               {"python", "a = ()", "()", "[]"},
               {"python", "a += (x,)", "(x,)", "[x]"},
               {"python", "x = 1\na += x", "+= x", "+= [x]"},
               {"python", "a = []\nf(a(i))", "(i)", "[i]"},
               {"python", "n = input()", "input()", "int(input())"},
               {"python", "def f(a):\n  print(a + 1)", "print(a + 1)", "return a + 1"},
               {"python", "s = 0\ns + 2", "+", "+="},
               {"python", "s = ''\ns.strip()", "s.strip", "s = s.strip"},
               {"python", "a = []\nfor x in a: a.remove(x)", "in a", "in a[:]"},
               {"python", "a = []\nfor i in a: f(a[i])", "in a", "in range(len(a))"},
               {"python", "def f(date):\n  return day", "date", "day"},
               {"python", "def total(a):\n  pass\ntotals(1)", "total(", "totals("},
               {"python", "f(x ^ 2)", "^", "**"},
               {"python", "f(x is not y)", "is not", "!="}},
              Purpose::kMend, true);
}

TEST(Edits, MendTheSlipsThatPeopleMake) {
  ExpectEdits({{"cpp", "if (a < n) f();", "<", "<="},
               {"cpp", "if (x < n /* < */ && y < n) f();", "< n", "<= n"},
               {"cpp", "if (a && b) f();", "&&", "||"},
               {"cpp", "if (a = b) f();", "=", "=="},
               {"cpp", "x = a + b;", "+", "-"},
               {"cpp", "x = a[i + 1];", " + 1", ""},
               {"cpp", "x = a[i];", "i", "i - 1"},
               {"cpp", "x = c - 'b';", "'b'", "'a'"},
               {"cpp", "x = 1'0 + 7LL;", "7", "8"},
               {"cpp", "int d[] = {0, 1};", "1", "-1"},
               {"cpp", "int d[] = {0, -1};", "-1", "1"},
               {"cpp", "for (;;) continue;", "continue", "break"},
               {"cpp", "int x, y; int f() { return g(x); }", "(x)", "(y)"},
               {"cpp", "x = max(p.first, 3);", "first", "second"},
               {"cpp", "int a[105], b[105];", "105", "1050"},
               {"cpp", "const int N = 100; int a[N];", "100", "101"},
               {"cpp", "#define N 100\nint a[N];", "100", "1000"},
               {"cpp", "void f() { int sum = 5; }", "int", "long long"},
               {"cpp", "int a; auto b = a * a;", "a * a", "1LL * a * a"},
               {"cpp", "void f() { int n, sum; }", "sum", "sum = 0"},
               {"cpp", "long long best = 0;", "0", "-(long long)1e18"},
               {"cpp", "puts(\"Yes\");", "Yes", "YES"},
               {"c", "scanf(\"%d %d\", &a, &b);", "%d", "%lld"},
               {"c", "scanf(\"%c\", &a);", "%c", " %c"},
               {"java", "int[] a = new int[100];", "100", "1000"},
               {"csharp", "int total = F();", "int", "long"},
               {"python", "for i in range(n): pass", "(n)", "(n + 1)"},
               {"python", "x = a / b", "/", "//"},
               {"python", "def f(lo, hi):\n  return lo", "return lo", "return hi"},
               {"python", "s = 'abcdefg'", "g", "gh"},
               {"go", "var sum int32", "int32", "int64"},
               {"rust", "fn f<'a>(s: &'a str) { for i in 0..n {} }", "..", "..="},
               {"javascript", "s.split(/\"/); if (a === b) f()", "===", "!=="},
               {"pascal", "IF a <> b THEN f", "<>", "="},
               {"pascal", "var a: array[1..100] of Integer;", "100", "1000"},
               {"kotlin", "for (i in 0 until n) f()", "until", ".."},
               {"ruby", "puts a < b", "<", "<="}},
              Purpose::kMend, true);
}

TEST(Edits, BreakARightProgramInTheSameWays) {
  ExpectEdits({{"cpp", "int a[1000];", "1000", "100"},
               {"cpp", "long long sum;", "long long", "int"},
               {"cpp", "void f() { int sum = 0; }", " = 0", ""},
               {"cpp", "x = 1LL << k;", "LL", ""},
               {"c", "scanf(\"%lld\", &a);", "%lld", "%d"},
               {"java", "long sum;", "long", "int"}},
              Purpose::kBreak, true);
}

TEST(Edits, LeaveAloneWhatOnlyLooksLikeAnOperatorOrAVariable) {
  ExpectEdits({{"cpp", "vector<int> a;", "<", "<="},
               {"cpp", "map<int, set<int>> a;", ">>", "<<"},
               {"cpp", "cin >> a;", ">>", "<<"},
               {"cpp", "char *s;", "*", "+"},
               {"cpp", "#include <a1.h>\n", "<", "<="},
               {"cpp", "void f() { int y; } void g() { int x; h(x); }", "(x)", "(y)"},
               {"cpp", "int x; string y; int z = h(x);", "(x)", "(y)"}},
              Purpose::kMend, false);
}

TEST(Edits, NeverTouchAComment) {
  const std::vector<std::pair<const char*, const char*>> comments = {
      {"cpp", "// a < 1\n/* a < 1\n */ // \\\n a < 1\n#if 0\na < 1\n#endif\n"},
      {"cpp", "R\"x(a < 1 )\" a < 1)x\""},
      {"c", "#define F /* a < 1 */ // a < 1\n"},
      {"java", "/** a < 1 */ \"a < 1 \\\" a < 1\""},
      {"python", "# a < 1\n'''\na < 1\n'''\n\"\"\" it's a < 1 \"\"\""},
      {"rust", "/* /* a < 1 */ a < 1 */"},
      {"kotlin", "/* /* a < 1 */ a < 1 */"},
      {"go", "`\\` // a < 1"},
      {"javascript", "#!/bin/node a < 1\n`\na < 1`"},
      {"pascal", "{ a < 1 } (* a < 1 *) // a < 1\n'\\' { a < 1 }"},
      {"haskell", "-- a < 1\n{- a < 1 -} # a < 1"}};
  for (const auto& [language, comment] : comments) {
    const std::vector<std::string> texts = Edited(language, Cat(comment, "\nb >= 7"));
    EXPECT_THAT(texts, Not(IsEmpty())) << comment;
    EXPECT_THAT(texts, Each(StartsWith(comment))) << comment;
  }
}

TEST(Edits, ChangeOneLineOfAnyText) {
  const std::vector<std::string_view> pieces = Words(
      "( ) [ ] { } < > >> ; , = := + - * ! . :: ' \" ` /* */ // # \\ R\" int long auto const for "
      "if "
      "else fn let new case in x y n 0 1 100 1e9 'a' \"%d\" scanf #define range \xff");
  size_t count = 0;
  for (uint64_t seed = 1; seed <= 3000; ++seed) {
    SeededChoices choices(seed);
    std::string source;
    for (int i = choices.Between(0, 40); i > 0; --i)
      Append(source, pieces[choices.Between(0, static_cast<int>(pieces.size()) - 1)],
             choices.OneIn(8)   ? "\r\n"
             : choices.OneIn(3) ? ""
                                : " ");
    const Outline outline(
        source, SyntaxOf(Words("cpp java python go rust javascript pascal kotlin lua")[seed % 9]));
    const std::vector<Edit> found =
        FindEdits(outline, seed % 2 == 0 ? Purpose::kMend : Purpose::kBreak);
    for (const Edit& edit : found) {
      const std::string edited = Apply(source, edit);
      std::vector<std::string_view> lines = Split(edited, '\n');
      ASSERT_NE(edited, source);
      lines.at(edit.line - 1) = Split(source, '\n').at(edit.line - 1);
      ASSERT_EQ(Join(lines, "\n"), source);
    }
    const std::vector<Site> sites = FindSites(outline);
    for (size_t i = 1; i < sites.size(); ++i) ASSERT_LE(sites[i - 1].end, sites[i].begin) << source;
    const Switched switched(outline, found, Purpose::kBreak);
    count += switched.empty() ? 0 : found.size();
  }
  EXPECT_GT(count, 1000U);
}

TEST(Edits, GiveALineWithoutItsEnd) {
  EXPECT_EQ(LineAround("a\r\n\tb c\r\nd", 4), "\tb c");
  EXPECT_EQ(LineAround("ab", 0), "ab");
}

TEST(Sites, AreWholeStatementsConditionsAndValues) {
  const std::string_view source =
      "const int N = 5; int d[] = {1, -1};\nint main() { for (int i = 0; i < N; i++) if (d[i]) "
      "f(i); else sort(a, [](int x) { return x; }); }";
  std::vector<std::string_view> texts;
  for (const Site& site : FindSites(Outline(source, SyntaxOf("cpp"))))
    texts.push_back(source.substr(site.begin, site.end - site.begin));
  EXPECT_THAT(texts, ElementsAre("1", "-1", "0", "i < N", "i++", "d[i]", "f(i);", "return x;"));
}

TEST(Switched, DropsTheEditThatAnErrorIsOn) {
  const Outline outline("int main() { return a < b; }", SyntaxOf("c"));
  const std::vector<Edit> found = FindEdits(outline, Purpose::kBreak);
  ASSERT_EQ(found.size(), 2U);
  Switched switched(outline, found, Purpose::kBreak);
  const std::string before = switched.text().substr(0, switched.text().find("a <= b"));
  EXPECT_FALSE(switched.Drop(std::vector{1}, false));
  EXPECT_TRUE(switched.Drop(std::vector{static_cast<int>(Lines(before).size())}, false));
  EXPECT_FALSE(switched.Holds(0));
  EXPECT_TRUE(switched.Holds(1));
  EXPECT_THAT(switched.text(), Not(HasSubstr("a <= b")));
}

TEST(Switched, KeepsASlipBesideBorrowedCodeThatDoesNotCompile) {
  const Outline outline("int main() { return a < b; }", SyntaxOf("c"));
  std::vector<Edit> found(3, FindEdits(outline, Purpose::kBreak)[0]);
  found[1].text = "in";
  found[2].text = "is";
  found[1].kind = found[2].kind = Edit::kBorrowed;
  Switched switched(outline, found, Purpose::kBreak);
  const std::string before = switched.text().substr(0, switched.text().find("a in b"));
  EXPECT_TRUE(switched.Drop(std::vector{static_cast<int>(Lines(before).size())}, true));
  EXPECT_TRUE(switched.Holds(0));
  EXPECT_FALSE(switched.Holds(2));
}

}  // namespace
}  // namespace crosscheck::edits
