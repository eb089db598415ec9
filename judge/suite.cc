#include "judge/suite.h"

#include <mutex>
#include <thread>
#include <unordered_map>

#include "absl/time/clock.h"
#include "base/parallel.h"
#include "judge/test_plan.h"

namespace crosscheck {
namespace {

struct InputResult {
  bool ran = false;
  int64_t cpu_us = 0;
  int64_t memory_kib = 0;
  Fault fault = Fault::kNone;
  std::vector<uint32_t> miscased;
  std::vector<uint32_t> wrong_cases;
  std::string tokens;
};

std::string LowerCaseTokens(std::string_view output, size_t max_bytes) {
  Lexer lexer("output", output, Lexer::Source::kProgram);
  std::string tokens;
  for (Token token = lexer.Next(); !token.text.empty() && tokens.size() < max_bytes;
       token = lexer.Next())
    Append(tokens, token.text, "\n");
  return Lower(tokens);
}

class SuiteRun {
 public:
  SuiteRun(const Candidate& candidate, const Suite& suite, const std::function<void()>& after_each,
           const Patience& patience)
      : candidate_(candidate),
        suite_(suite),
        after_each_(after_each),
        patience_(patience),
        results_(suite.inputs.size()),
        end_(suite.inputs.size()) {}

  absl::StatusOr<SuiteOutcome> Run(SpareJobs& spare) {
    {
      std::vector<std::jthread> helpers;
      Work([&] {
        while (next_ + helpers.size() + 1 < end_ && Borrow(spare)) {
          helpers.emplace_back([&] {
            Work([] {});
            ++spare;
          });
        }
      });
    }
    outcome_.interrupted = absl::IsCancelled(status_);
    if (!outcome_.interrupted) RETURN_IF_ERROR(status_);
    Tally();
    return std::move(outcome_);
  }

 private:
  static bool Borrow(SpareJobs& spare) {
    int available = spare;
    return available > 0 && spare.compare_exchange_strong(available, available - 1);
  }

  // Inputs are handed out in order, so all of those before a failure are run.
  void Work(const std::function<void()>& before_each) {
    Examiner examiner(candidate_);
    while (next_ == 0 || absl::Now() < patience_.deadline) {
      before_each();
      const size_t input = next_++;
      if (input >= end_) return;
      Record(input, examiner.Try(suite_.inputs[input]));
      after_each_();
    }
  }

  void Record(size_t input, absl::StatusOr<Attempt> attempt) {
    if (attempt.ok()) {
      results_[input] = {true,
                         attempt->run.cpu_us,
                         attempt->run.memory_kib,
                         attempt->remark.fault,
                         attempt->miscased,
                         attempt->wrong_cases};
      if (attempt->verdict == Verdict::kAC) return;
      results_[input].tokens =
          LowerCaseTokens(attempt->run.output, 2 * suite_.inputs[input].expected.size() + 100);
    }
    const std::lock_guard lock(mutex_);
    if (!attempt.ok()) {
      status_.Update(attempt.status());
      next_ = suite_.inputs.size();
      return;
    }
    if (input >= end_) return;
    const bool stops = attempt->verdict != Verdict::kWA;
    end_ = input + 1 + std::min(end_ - input - 1, stops ? 0 : patience_.inputs_after_wrong);
    if (stops) outcome_.stopper = {input, *attempt};
    std::optional<Failure>& first = outcome_.first_failure;
    if (!first || std::pair(attempt->OnlyLetterCase(), input) <
                      std::pair(first->attempt.OnlyLetterCase(), first->input)) {
      first = {input, *std::move(attempt)};
    }
  }

  void Tally() {
    results_.resize(end_);
    outcome_.inputs_run = std::ranges::find(results_, false, &InputResult::ran) - results_.begin();
    std::vector<bool> tried(suite_.distinct);
    std::vector<bool> wrong(suite_.distinct);
    std::vector<bool> miscased(suite_.distinct);
    for (size_t input = 0; input < results_.size(); ++input) {
      InputResult& result = results_[input];
      if (!result.ran) continue;
      const std::vector<uint32_t>& numbers = suite_.position_numbers[input];
      outcome_.cpu_us = std::max(outcome_.cpu_us, result.cpu_us);
      outcome_.memory_kib = std::max(outcome_.memory_kib, result.memory_kib);
      for (const uint32_t number : numbers) tried[number] = true;
      if (result.fault == Fault::kNone) continue;
      for (const uint32_t i : result.miscased) miscased[numbers[i]] = true;
      outcome_.wrong_outputs[input] = std::move(result.tokens);
      for (const uint32_t i : result.wrong_cases) {
        if (!wrong[numbers[i]]) outcome_.wrong_positions.push_back(&suite_.inputs[input].batch[i]);
        wrong[numbers[i]] = true;
      }
    }
    outcome_.cases = std::count(tried.begin(), tried.end(), true);
    for (size_t i = 0; i < suite_.distinct; ++i) outcome_.miscased += miscased[i] && !wrong[i];
  }

  const Candidate& candidate_;
  const Suite& suite_;
  const std::function<void()>& after_each_;
  Patience patience_;
  std::vector<InputResult> results_;
  std::atomic<size_t> next_ = 0;
  std::atomic<size_t> end_;
  std::mutex mutex_;
  absl::Status status_;
  SuiteOutcome outcome_;
};

}  // namespace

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

absl::StatusOr<SuiteOutcome> RunSuite(const Candidate& candidate, const Suite& suite,
                                      SpareJobs& spare, const std::function<void()>& after_each,
                                      const Patience& patience) {
  if (suite.inputs.empty()) return CannotWork("there is no input to run");
  return SuiteRun(candidate, suite, after_each, patience).Run(spare);
}

}  // namespace crosscheck
