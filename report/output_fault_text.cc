#include "report/output_fault_text.h"

#include <algorithm>

namespace crosscheck {
namespace {

struct FaultWords {
  std::string_view fault;
  std::string_view title;
  std::string_view advice;
};

constexpr auto kFaultWords = std::to_array<FaultWords>({
    {kExtraText, "prints extra text",
     "The values are right, but other text is printed too, such as a prompt or a debug line. Print "
     "only the answer."},
    {kOtherWording, "words the answer differently",
     "The values are right, but their wording differs. Use exactly the words, marks and spaces "
     "that the problem asks for."},
    {kOtherOrder, "prints in another order",
     "The values are right, but they are printed in another order."},
    {kOtherLetterCase, "uses another letter case",
     "The answer is right but for upper and lower case, which this problem tells apart."},
    {kOtherPrecision, "prints another number of decimals",
     "The values are right as far as they are printed, but the number of decimals differs."},
    {kMissingCases, "answers only the first case",
     "Only the first of several cases is answered. Read and answer every one, in a loop."},
});

FaultWords FaultWordsOf(const Graded& graded) {
  const auto* found =
      std::ranges::find(kFaultWords, graded.output_fault.value_or(""), &FaultWords::fault);
  return found != kFaultWords.end() ? *found : FaultWords();
}

}  // namespace

std::string OutputFaultTitle(const Graded& graded) {
  return std::string(FaultWordsOf(graded).title);
}

std::string OutputFaultAdvice(const Graded& graded) {
  return std::string(FaultWordsOf(graded).advice);
}

}  // namespace crosscheck
