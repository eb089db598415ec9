#include "chess/task/suite.h"

#include <unordered_map>

#include "base/parallel.h"
#include "chess/task/test_plan.h"

namespace crosscheck {

Suite MakeSuite(const Subject& subject, std::vector<TestInput> inputs, int jobs) {
  Suite suite;
  std::unordered_map<std::string, uint32_t> numbers;
  for (const TestInput& input : inputs) {
    std::vector<uint32_t>& row = suite.position_numbers.emplace_back();
    for (const Position& position : input.batch) {
      row.push_back(
          numbers.try_emplace(BoardKey(subject, position), static_cast<uint32_t>(numbers.size()))
              .first->second);
    }
  }
  suite.distinct = numbers.size();
  suite.inputs.resize(inputs.size());
  ParallelFor(inputs.size(), jobs,
              [&](size_t i) { suite.inputs[i] = Prepare(subject, std::move(inputs[i].batch)); });
  return suite;
}

SuiteOutcome Tally(const Suite& suite, const RunLog& log) {
  SuiteOutcome outcome = {.interrupted = log.interrupted};
  outcome.inputs_run =
      std::ranges::find(log.results, false, &TestResult::ran) - log.results.begin();
  for (const FailedTest& failed : log.failures) {
    const Failure failure = {failed.test.number, AsAttempt(failed.run)};
    if (!outcome.first_failure) outcome.first_failure = failure;
    if (failed.run.verdict != Verdict::kWA) outcome.stopper = failure;
  }
  std::vector<bool> tried(suite.distinct);
  std::vector<bool> wrong(suite.distinct);
  std::vector<bool> miscased(suite.distinct);
  for (size_t input = 0; input < log.results.size(); ++input) {
    const TestResult& result = log.results[input];
    if (!result.ran) continue;
    const std::vector<uint32_t>& numbers = suite.position_numbers[input];
    outcome.cpu_us = std::max(outcome.cpu_us, result.cpu_us);
    outcome.memory_kib = std::max(outcome.memory_kib, result.memory_kib);
    for (const uint32_t number : numbers) tried[number] = true;
    const auto* answers = std::any_cast<WrongAnswers>(&result.ruling.detail);
    if (answers == nullptr) continue;
    for (const uint32_t i : answers->miscased) miscased[numbers[i]] = true;
    outcome.wrong_outputs[input] = answers->tokens;
    for (const uint32_t i : answers->wrong_cases) {
      if (!wrong[numbers[i]]) outcome.wrong_positions.push_back(&suite.inputs[input].batch[i]);
      wrong[numbers[i]] = true;
    }
  }
  outcome.cases = std::count(tried.begin(), tried.end(), true);
  for (size_t i = 0; i < suite.distinct; ++i) outcome.miscased += miscased[i] && !wrong[i];
  return outcome;
}

}  // namespace crosscheck
