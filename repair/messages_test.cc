#include "repair/messages.h"

#include "base/testing.h"

namespace crosscheck {
namespace {

std::string Shown(const std::vector<LineHint>& hints) {
  std::string text;
  for (const LineHint& hint : hints) Append(text, hint.line, " ", hint.text, ";");
  return text;
}

TEST(Messages, GiveTheLinesOfErrorsButNotOfNotesOrOtherFiles) {
  EXPECT_THAT(
      ErrorLines("main.cpp: In function 'f':\nmain.cpp:7:2: error: no\nmain.cpp:3:1: note: here\n"
                 "/usr/include/x.h:9: error: no\nmain.cpp(12,4): error CS1\n",
                 "main.cpp"),
      testing::ElementsAre(7, 12));
}

TEST(Messages, GiveTheLinesThatCallWhatIsNotLinked) {
  EXPECT_THAT(UnlinkedLines("main.c:(.text+0xa6): undefined reference to `len'\n",
                            "n = strlen(s);\nn = len(s);\n"),
              testing::ElementsAre(2));
}

TEST(Messages, PutAMissingInitialValueAtItsDeclaration) {
  EXPECT_EQ(Shown(WarningHints(
                "main.c:9:3: error: 'sum' may be used uninitialized [-Werror=maybe-uninitialized]\n"
                "main.c:2:7: note: 'sum' was declared here\n"
                "main.c:5:1: error: division by zero [-Werror=div-by-zero]\n"
                "main.c:1:1: note: declared here\n",
                "main.c")),
            "2 'sum' may be used uninitialized on line 9;5 division by zero;");
}

TEST(Messages, GiveTheInnermostLineOfACrash) {
  EXPECT_EQ(Shown(CrashHints(
                "Traceback (most recent call last):\n  File \"/box/main.py\", line 9, in <module>\n"
                "  File \"/box/main.py\", line 4, in f\nKeyError: 3\n",
                "main.py")),
            "4 KeyError: 3;");
  EXPECT_EQ(
      Shown(CrashHints("Exception in thread \"main\" java.lang.ArithmeticException: / by zero\n"
                       "\tat A.f(A.java:6)\n\tat A.main(A.java:2)\n",
                       "A.java")),
      "6 ArithmeticException: / by zero;");
  EXPECT_EQ(Shown(CrashHints("main.c:8:5: runtime error: signed integer overflow\x1b\n", "main.c")),
            "8 signed integer overflow\\x1b;");
  EXPECT_THAT(CrashHints("Segmentation fault\n", "main.c"), IsEmpty());
}

}  // namespace
}  // namespace crosscheck
