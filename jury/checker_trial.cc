#include "jury/checker_trial.h"

#include "base/display.h"
#include "task/comparison.h"

namespace crosscheck {
namespace {

constexpr size_t kMostTestsTried = 8;
constexpr size_t kLargestTextTried = 1 << 20;

// Empty for one that is too large.
std::string TextOf(const Contents& contents) {
  return contents.size() <= kLargestTextTried ? contents.Read().value_or("") : "";
}

std::string WithNumbersMoved(std::string_view answer, int64_t by) {
  std::string moved;
  for (const std::string_view line : Lines(answer)) {
    std::vector<std::string> words;
    for (const std::string_view word : Words(line)) {
      const std::optional<double> number = ParseNumber(word);
      words.push_back(number && std::abs(*number) < 1e18
                          ? Cat(static_cast<int64_t>(*number) * (by > 0 ? 2 : 0) + by)
                          : std::string(word));
    }
    Append(moved, Join(words, " "), "\n");
  }
  return moved;
}

// Printing nothing may be right where the answer is empty.
std::vector<std::string> EmptyOutputs(const Test& test, const Test& /*other*/) {
  return std::vector<std::string>(test.has_blank_answer() ? 0 : 1);
}

// Nearly any text is right in some problems, though seldom the input itself.
std::vector<std::string> GarbledOutputs(const Test& test, const Test& /*other*/) {
  return {"~garbled? #!% @@\n", TextOf(test.input)};
}

// A checker that prints its verdict and always exits 0 may still crash on the others.
std::vector<std::string> WellFormedOutputs(const Test& test, const Test& other) {
  const std::string answer = TextOf(test.answer);
  std::vector<std::string> outputs = {WithNumbersMoved(answer, 1'000'003),
                                      WithNumbersMoved(answer, -1'000'003), TextOf(other.answer)};
  // Where nearly any word is right, only the input itself is wrong.
  if (const std::string input = TextOf(test.input); Words(input).size() == Words(answer).size())
    outputs.push_back(input);
  std::erase_if(outputs, [&](const std::string& output) {
    return output.empty() || Words(output) == Words(answer);
  });
  return outputs;
}

// The first test that had outputs to try, if the checker passes all of them.
absl::StatusOr<std::optional<std::string>> PassesAll(
    const std::vector<Test>& tests,
    std::vector<std::string> (*outputs_for)(const Test&, const Test&),
    const PassesChecker& passes) {
  std::optional<std::string> first;
  for (size_t i = 0; i < tests.size(); ++i) {
    for (const std::string& output : outputs_for(tests[i], tests[(i + 1) % tests.size()])) {
      // A checker that fails on an output passes nobody by it.
      const absl::StatusOr<bool> passed = passes(tests[i], output);
      if (absl::IsCancelled(passed.status())) return passed.status();
      if (!passed.value_or(false)) return std::nullopt;
      if (!first) first = tests[i].name;
    }
  }
  return first;
}

}  // namespace

absl::Status CheckItRejectsNonsense(const JuryProgram& checker, size_t tests,
                                    const std::function<Test(size_t)>& test_at,
                                    const PassesChecker& passes, bool answers_are_outputs) {
  std::vector<Test> tried(std::min(tests, kMostTestsTried));
  for (size_t i = 0; i < tried.size(); ++i) tried[i] = test_at(i * tests / tried.size());
  for (const auto& [what, outputs_for] : {std::pair{"an empty output", &EmptyOutputs},
                                          {"a garbled output", &GarbledOutputs},
                                          {"any answer in the right form", &WellFormedOutputs}}) {
    if (!answers_are_outputs && outputs_for != &GarbledOutputs) continue;
    ASSIGN_OR_RETURN(const std::optional<std::string> test, PassesAll(tried, outputs_for, passes));
    if (!test) continue;
    return CannotWork(checker.title(), " accepts ", what, " for ", Printable(*test),
                      tried.size() > 1 ? " and the other tests that were tried" : "",
                      ", so it would pass wrong programs. It must reject with its exit code");
  }
  return absl::OkStatus();
}

}  // namespace crosscheck
