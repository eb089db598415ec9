#include "task/output_fault.h"

#include "base/testing.h"

namespace crosscheck {
namespace {

struct OutputCase {
  const char* answer;
  const char* output;
  const char* input = "7\n";
  std::vector<std::string> other_answers;
};

void ExpectFault(std::string_view fault, const std::vector<OutputCase>& cases) {
  for (const auto& [answer, output, input, others] : cases)
    EXPECT_EQ(FindOutputFault(input, answer, output, others).value_or(""), fault)
        << output << " for " << answer;
}

TEST(OutputFault, IsExtraTextAroundTheRightValues) {
  ExpectFault(kExtraText, {{"3\n", "Enter 3 numbers: 3\n"},
                           {"3\n", "Digite três números:\nO maior é 3.\n"},
                           {"3\n4\n", "3\ndebug i=3\n4\n"},
                           {"3\n", "[1, 2, 3]\n3\n"},
                           {"yes\n", "? yes\n"},
                           {"3\n", "Enter no. of items: 3\n"},
                           {"2.50\n", "mean: 2.500000\n"},
                           {"3\n", "3\r\nPress any key\r\n"}});
}

TEST(OutputFault, IsTheWording) {
  ExpectFault(kOtherWording, {{"Case #1: 5\n", "Case 1: 5\n"},
                              {"min: 1, max: 4\n", "1 4\n"},
                              {"00:01:05\n", "0:1:5\n"},
                              {"1 2 3\n", "[1, 2, 3]\n"},
                              {"1 2 3\n", "123"},
                              {"YES\n", "True\n"},
                              {"NO\n", "0\n"},
                              {"-1\n", "impossible\n"}});
}

TEST(OutputFault, IsTheOrderTheCaseOrTheDecimals) {
  ExpectFault(kOtherOrder, {{"1 2\n", "2 1\n"}});
  ExpectFault(kOtherLetterCase, {{"YES\n", "Yes\n"}});
  ExpectFault(kOtherPrecision, {{"2.33\n", "2.333333\n"},
                                {"x = 0.666667\n", "x = 0.67\n"},
                                {"3\n", "3.0\n"},
                                {"3.00\n", "3\n"},
                                {"1234567.5\n", "1.23457e+06\n"}});
}

TEST(OutputFault, IsThatOnlyTheFirstCaseIsAnswered) {
  ExpectFault(kMissingCases, {{"2\n4\n6\n", "2\n", "3\n1\n2\n3\n"},
                              {"1\n2\n1\n", "1\n2\n", "2\n5\n4\n"},
                              {"3\n7\n", "3\n", "1 2\n3 4\n"},
                              {"3\n7\n", "3\n", "1 2\n3 4\n0 0\n"}});
}

TEST(OutputFault, IsNoneWhereAValueIsWrong) {
  ExpectFault("", {{"3\n", "4\n"},
                   {"3\n", ""},
                   {"3\n", "3 4\n"},
                   {"3\n", "-3\n"},
                   {"3\n", "Enter 3 numbers: 1\n"},
                   {"3\n", "Enter 3 numbers\nThe largest is 1\n"},
                   {"YES\n", "NO\n"},
                   {"YES\n", "YES\nNO\n"},
                   {"False\n", "None\n"},
                   {"possible\n", "not possible\n"},
                   {"2.33\n", "2.34\n"},
                   {"2.33\n", "2.4\n"},
                   {"2.33\n", "2\n"},
                   {"8\n9\n", "8\n", "3\n1 8 9\n"},
                   {"min 3\nmax 5\n", "max 3\nmin 5\n", "7\n", {"0\n"}},
                   {"1 < 2\n", "1 > 2\n", "1 2\n", {"5 > 3\n"}},
                   {"100000000000000000001\n", "total 100000000000000000000\n"},
                   {"1\n2\n", "1\n", "2\n"},
                   {"2\n4\n6\n", "2\n4\n", "3\n1\n2\n3\n"},
                   {"Case 1: 5\n", "Case 1: 5\nCase 2: 7\n"},
                   {"fig\n", "fig pear\n", "fig pear\n"},
                   {"Alice 3\n", "Bob 3\n", "7\n", {"Bob 1\n"}}});
}

}  // namespace
}  // namespace crosscheck
