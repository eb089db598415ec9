#include "jury/made_up_tests.h"

#include <unordered_set>

#include "absl/strings/str_format.h"
#include "base/display.h"
#include "base/interrupt.h"
#include "base/progress.h"
#include "inputs/mutate.h"

namespace crosscheck {
namespace {

constexpr int kTriesForATest = 60;
constexpr size_t kMostLargeTests = 12;
constexpr absl::Duration kLearningTime = absl::Seconds(15);

// `left` counts down to 1. A size that gives nothing new, or nothing valid, gives way to others.
int64_t SizeFor(size_t left, size_t count, int tries, Choices& choices) {
  const size_t large =
      std::clamp<size_t>(count / 5, std::min<size_t>(2, (count + 1) / 2), kMostLargeTests);
  if (left <= large && tries < 3)
    return left == 1   ? inputs::kOneLargeCase
           : left == 2 ? inputs::kManySmallCases
                       : inputs::kAtTheBounds;
  if (left <= large && tries < 8) return inputs::kAtTheBounds;
  if (left <= 2 * large && tries < 16) return choices.Pick(std::array{30, 100, 300, 1000});
  return left == count && tries == 0 ? 0 : inputs::DrawSize(choices) * (1 + tries / 16);
}

absl::Status AnswerAll(const Jury& jury, MadeUpTests& made) {
  const JuryProgram& solution = *jury.solutions[0];
  Progress progress;
  size_t crashes = 0;
  for (Test& test : made.tests) {
    progress.ShowCount("answering test", test.number, made.tests.size());
    ASSIGN_OR_RETURN(const Execution run, solution.Run({test.input}, TimeLimit::kShort));
    if (GaveUp(run)) {
      made.warnings.push_back(Cat(Count(made.tests.size() - test.number, "made-up input"), ", of ",
                                  WithCommas(test.input.size()),
                                  " bytes or more, got no answer: the first was too hard for ",
                                  solution.title()));
      break;
    }
    if (!run.Succeeded() && jury.validates()) return solution.Fault(run, NameWithInput(test));
    crashes += run.Succeeded() ? 0 : 1;
    if (run.Succeeded())
      RETURN_IF_ERROR(WriteFile(
          test.answer.file = fs::path(test.input.file).replace_extension(".ans"), run.output));
  }
  if (crashes > 0)
    made.warnings.push_back(Cat(solution.title(), " crashes on ", Count(crashes, "made-up input"),
                                ", which the problem may not allow"));
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<MadeUpTests> MakeUpTests(Jury& jury, size_t count, uint64_t seed,
                                        const fs::path& folder) {
  ASSIGN_OR_RETURN(const Jury::Knowledge* known, jury.Learn(kLearningTime));
  SeededChoices choices(seed);
  std::unordered_set<size_t> seen;
  MadeUpTests made;
  for (size_t left = count, misses = 0; left > 0; --left) {
    const size_t before = made.tests.size();
    for (int tries = 0; tries < kTriesForATest && made.tests.size() == before; ++tries) {
      if (Interrupted()) return InterruptedError();
      const std::optional<std::string> input =
          inputs::GenerateText(known->format, choices, SizeFor(left, count, tries, choices));
      if (!input) continue;
      const std::string& text = *input;
      ASSIGN_OR_RETURN(const bool valid, seen.insert(std::hash<std::string>()(text)).second
                                             ? jury.IsValid(text, Runs::kFresh)
                                             : false);
      if (!valid) continue;
      made.tests.push_back({.input = {.file = FreshPath(folder)}, .validated_by = jury.voucher()});
      RETURN_IF_ERROR(WriteFile(made.tests.back().input.file, text));
    }
    // The small inputs are used up.
    misses = made.tests.size() == before ? misses + 1 : 0;
    if (misses > kMostLargeTests) left = std::min(left, 2 * kMostLargeTests);
  }
  if (made.tests.empty())
    return CannotWork("no input could be made that keeps every rule of the format");
  if (made.tests.size() < count)
    made.warnings.push_back(
        Cat("only ", Count(made.tests.size(), "different input"), " could be made"));
  std::multimap<uint64_t, Test> by_size;
  for (Test& test : std::exchange(made.tests, {}))
    by_size.emplace(test.input.size(), std::move(test));
  for (auto& [size, test] : by_size) {
    test.number = made.tests.size();
    test.name =
        absl::StrFormat("made-up-%0*d", static_cast<int>(Cat(count).size()), test.number + 1);
    made.tests.push_back(std::move(test));
  }
  if (!jury.solutions.empty()) RETURN_IF_ERROR(AnswerAll(jury, made));
  return made;
}

}  // namespace crosscheck
