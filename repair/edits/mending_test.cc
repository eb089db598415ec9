#include "repair/edits/mending.h"

#include "base/choices.h"
#include "base/strings.h"
#include "base/testing.h"
#include "repair/edits/switched.h"

namespace crosscheck::edits {
namespace {

std::vector<std::string> Results(std::string_view source, const std::vector<Edit>& edits) {
  return Mapped(edits, [&](const Edit& edit) { return Apply(source, edit); });
}

std::string InMain(std::string_view code) { return Cat("int main() {\n", code, "}\n"); }

TEST(OutputEdits, WriteWhatIsPrintedInTheAnswersForm) {
  for (const auto& [language, code, output, answer, mended] :
       std::vector<std::array<const char*, 5>>{
           {"c", "f() {\n  puts(\"n?\");\n  g();\n}", "n?\n3", "3", "f() {\n  g();\n}"},
           {"c", R"(printf("is %d\n", n);)", "is 3", "3", R"(printf("%d\n", n);)"},
           {"c", R"(printf("%d %d\n", h, m);)", "1 15", "01:15", R"(printf("%02d:%02d\n", h, m);)"},
           {"c", R"(printf("%lf", x);)", "2.500000", "\"2.50%\"", R"(printf("\"%.2lf%%\"", x);)"},
           {"c", R"(printf("%d is odd\n", n);)", "3 is odd", "no", R"(printf("no\n");)"},
           {"c", R"(printf("%d %d", a, b);)", "2 1", "1 2", R"(printf("%d %d", b, a);)"},
           {"cpp", R"(cout << "sum " << s;)", "sum 3", "3", "cout << s;"},
           {"python", "n = int(input('n? '))", "n? 3", "3", "n = int(input())"},
           {"python", "print(f'{x}')", "2.5", "x=2.50", "print(f'x={x:.2f}')"},
           {"javascript", "console.log(`Sum: ${a+b}`)", "Sum: 3", "3", "console.log(`${a+b}`)"},
           {"python", "print(a)", "3", "3\nBye", "print(a)\nprint(\"Bye\")"},
           {"c", R"(f() { if (x) printf("yes"); })", "", "no",
            R"(f() { if (x) printf("yes"); else puts("no"); })"},
           {"python", "print(a)", "[1, 2]", "1 2", "print(*a)"}}) {
    EXPECT_THAT(Results(code, FindOutputEdits({code, SyntaxOf(language)}, output, answer)),
                testing::Contains(mended));
  }
}

TEST(OutputEdits, NeverWriteANumberOfTheAnswer) {
  const std::string source = InMain(R"(puts("hello"); printf("%d\n", n);)");
  const std::vector<Edit> edits =
      FindOutputEdits({source, SyntaxOf("c")}, "hello\n1\n", "total 77\n77 78\n");
  EXPECT_THAT(Results(source, edits), testing::AllOf(testing::Contains(HasSubstr("total")),
                                                     testing::Each(Not(HasSubstr("7")))));
}

TEST(StatementEdits, DeleteMoveAndBrace) {
  const auto expect = [](const char* language, const std::string& source,
                         const std::string& mended) {
    EXPECT_THAT(Results(source, FindStatementEdits({source, SyntaxOf(language)})),
                testing::Contains(mended));
  };
  expect("c", InMain("  a();\n  b();\n"), InMain("  b();\n"));
  expect("c", InMain("  a();\n  b();\n"), InMain("  b();\n  a();\n"));
  expect("c", InMain("  if (x)\n    a();\n    b();\n"),
         InMain("  if (x) {\n    a();\n    b();\n  }\n"));
  expect("c", InMain("  while (x);\n    a();\n"), InMain("  while (x)\n    a();\n"));
  expect("c", InMain("  s = 0;\n  while (x) {\n    a();\n  }\n"),
         InMain("  while (x) {\n    s = 0;\n    a();\n  }\n"));
  expect("c", InMain("  if (x) a();\n  b();\n"), InMain("  if (x) a();\n  else b();\n"));
  expect("c", InMain("  if (x) a();\n"), InMain("  a();\n"));
  expect("c", InMain("  while (x) {\n  }\n"), InMain("  do {\n  } while (x);\n"));
  expect("python", "for x in a:\n  f(x)\n  if s:\n    g()\n",
         "for x in a:\n  f(x)\nif s:\n  g()\n");
  expect("python", "for x in a:\n  f(x)\n  print(s)\n", "for x in a:\n  f(x)\nprint(s)\n");
  expect("python", "def f():\n  for x in a:\n    if x:\n      g()\n    else:\n      return 0\n",
         "def f():\n  for x in a:\n    if x:\n      g()\n  return 0\n");
}

TEST(StatementEdits, MoveNoUseAboveItsDeclaration) {
  const std::string source = InMain("  a();\n  int n = 0;\n  b(n);\n");
  const std::vector<std::string> results =
      Results(source, FindStatementEdits({source, SyntaxOf("c")}));
  EXPECT_THAT(results, testing::Contains(InMain("  int n = 0;\n  a();\n  b(n);\n")));
  EXPECT_THAT(results, testing::Each(Not(testing::ContainsRegex("b\\(n\\).*int n"))));
}

TEST(MissingStatements, EndAString) {
  const std::string source = InMain("  char s[9];\n  int n;\n  f(s, n);\n");
  EXPECT_THAT(Results(source, FindMissingStatements({source, SyntaxOf("c")})),
              testing::Contains(HasSubstr("f(s, n);\n  s[n] = '\\0';")));
}

TEST(BorrowedEdits, StayApartFromAKeyword) {
  const std::string source = InMain("  int n;\n  f(n);\n  return(0);\n");
  EXPECT_THAT(Results(source, FindBorrowedEdits({source, SyntaxOf("c")}, {})),
              testing::AllOf(testing::Contains(HasSubstr("return n;")),
                             testing::Each(Not(HasSubstr("returnn")))));
}

TEST(BorrowedEdits, UseTheProgramsOwnNames) {
  const std::string solution =
      "#define STEP 7\nint twice(int k) { return 2 * k; }\n" +
      InMain(
          "int n, total = 0;\nscanf(\"%d\", &n);\nfor (int i = 1; i <= n; i++) if (i % STEP == 3) "
          "total += i * i;\ntotal = twice(total);\n");
  const std::string own = InMain(
      "int size, sum = 0;\nscanf(\"%d\", &size);\nfor (int k = 1; k <= size; k++) if (k > 2) sum "
      "+= k;\n");
  const std::vector<Outline> solutions = {{solution, SyntaxOf("c")}};
  const std::vector<Edit> edits = FindBorrowedEdits({own, SyntaxOf("c")}, solutions);
  const std::vector<std::string> results = Results(own, edits);
  EXPECT_THAT(results, testing::Contains(ReplaceAll(own, "+= k", "+= k * k")));
  EXPECT_THAT(results, testing::Each(Not(testing::ContainsRegex("total|twice|STEP"))));
  const auto place = std::ranges::find(results, ReplaceAll(own, "k > 2", "k % 7 == 3"));
  ASSERT_NE(place, results.end());
  EXPECT_GT(edits[place - results.begin()].borrowed, 0);
}

TEST(MendingEdits, StayWithinAnySource) {
  const std::vector<std::string_view> words = Words(
      "if else for while do def return class case int x y printf scanf print cout << ( ) ( ) { } { "
      "} [ ] ; ; . append in range len + is EOF char : , = == && 1 60 \"%d\" '' \"a\\ # \\");
  SeededChoices choices(1);
  size_t count = 0;
  for (int round = 0; round < 600; ++round) {
    std::string source;
    for (int i = choices.Below(40); i > 0; --i)
      Append(source, words[choices.Below(static_cast<int>(words.size()))],
             choices.OneIn(4) ? choices.OneIn(2) ? "\n" : "\n  " : " ");
    const std::vector<Outline> outlines = {
        {source, SyntaxOf(std::array{"c", "python", "go"}[round % 3])}};
    const Outline& outline = outlines[0];
    for (const std::vector<Edit>& edits :
         {FindOutputEdits(outline, "a 1", "b: 02 1.5"), FindStatementEdits(outline),
          FindBorrowedEdits(outline, outlines), FindMissingStatements(outline),
          FindEdits(outline, Purpose::kMend)}) {
      for (const Edit& edit : edits)
        ASSERT_TRUE(edit.begin <= edit.end && edit.end <= source.size()) << source;
      count += Switched(outline, edits, Purpose::kMend).empty() ? 0 : 1;
    }
  }
  EXPECT_GT(count, 100);
}

}  // namespace
}  // namespace crosscheck::edits
