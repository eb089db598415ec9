#include "repair/differences.h"

#include "base/testing.h"
#include "repair/constant_answers.h"

namespace crosscheck {
namespace {

std::string EditsInShort(std::string_view original, std::string_view changed) {
  const auto in_short = [](const LineEdit& edit) {
    return Cat(edit.line, ":", edit.before.value_or("+"), ">", edit.after.value_or("-"));
  };
  const std::vector<LineEdit> edits = LineEditsBetween(original, changed);
  return Cat(Join(Mapped(edits, in_short), " "), " is ", CountLines(edits));
}

TEST(Differences, NameLinesByTheOriginalsNumbers) {
  EXPECT_EQ(EditsInShort("a\nb\nc\nd\n", "b\nc\nD\ne\n"), "1:a>- 4:d>D 5:+>e is 3");
  EXPECT_EQ(EditsInShort("p(1)\nx = 1\n", "x = 2\n"), "1:p(1)>- 2:x = 1>x = 2 is 2");
  EXPECT_EQ(EditsInShort("a\nb\nc\n", "b\nc\n  a\n"), "1:a>- 4:+>  a is 1");
  EXPECT_EQ(EditsInShort("if\na\nb\n", "if {\na\nb\n}\n"), "1:if>if { 4:+>} is 1");
}

TEST(Differences, CanBeUndoneOneByOne) {
  EXPECT_THAT(WithFewerChanges("a\nf(0, n)\n", "f(1, n + 1)\n"),
              testing::ElementsAre("f(0, n)\n", "a\nf(1, n + 1)\n", "f(0, n + 1)\n", "f(1, n)\n"));
  EXPECT_THAT(WithFewerChanges("a < b", "a <= b"), IsEmpty());
  EXPECT_THAT(WithFewerChanges(R"(printf("%s!", "Yes");)", R"(printf("ok!");)"), IsEmpty());
}

TEST(Differences, OfOutputsGrowWithWhatIsWrong) {
  const auto distance = [](const char* output) {
    return DistanceFromAnswer({Verdict::kWA, {.output = output}}, "01:05\n");
  };
  EXPECT_LT(DistanceFromAnswer({}, "01:05\n"), distance("1:5"));
  EXPECT_LT(distance("1:5"), distance("1:6"));
  EXPECT_LT(distance("1:6"), distance("Time? 1:6"));
  EXPECT_LT(distance("1:6"), distance(""));
  EXPECT_LT(distance("Time 01:6"), distance("01:Time"));
  EXPECT_LT(distance(""), DistanceFromAnswer({Verdict::kTLE}, "01:05\n"));
}

TEST(ConstantAnswers, AreToldFromWordings) {
  const auto is_refused = [](const char* was, const char* now,
                             const std::vector<std::string>& answers) {
    const edits::Syntax& python = edits::SyntaxOf("python");
    return PrintsAnswerAsConstant({was, python}, {now, python}, answers, false);
  };
  EXPECT_TRUE(is_refused("print('x')", "print('yes')", {"yes\n", "yes\n"}));
  EXPECT_TRUE(is_refused("n = 1\nprint(n)\nprint(-3)", "n = 1\nprint(-3)", {"-3\n"}));
  EXPECT_TRUE(
      is_refused("print('x' if n else 'y')", "print('fig' if n else 'y')", {"fig\n", "y\n"}));
  EXPECT_TRUE(is_refused("print('abcd' if n else '?')", "print('abcd' if n else 'abce')",
                         {"abcd\n", "abce\n", "abce\n"}));
  EXPECT_TRUE(is_refused("print('yes')\nprint('no')", "print('no')", {"no\n"}));
  EXPECT_TRUE(is_refused("n = 1\nprint(n)\nprint('a')", "n = 1\nprint('a')", {"a\n"}));
  EXPECT_FALSE(is_refused("print('Go')\nprint('Hello, world')", "print('Hello, World!')",
                          {"Hello, World!\n"}));
  EXPECT_FALSE(
      is_refused("print('It is odd' if n else 2)", "print('odd' if n else 2)", {"odd\n", "2\n"}));
  EXPECT_FALSE(is_refused("print('n?', n + 3)", "print(n + 3)", {"3\n"}));
  EXPECT_FALSE(
      is_refused("print('y' if n else 'n')", "print('yes' if n else 'no')", {"yes\n", "no\n"}));
  EXPECT_FALSE(is_refused("print('isoceles' if n else 1)", "print('isosceles' if n else 1)",
                          {"isosceles\n", "1\n"}));
}

}  // namespace
}  // namespace crosscheck
