#include "packages/listed_tests.h"

#include "jury/made_up_tests.h"
#include "search/counterexample.h"

namespace crosscheck {

namespace {

// Nothing unless the checker gave points. A test that did not run has none.
std::optional<double> MeanScore(std::span<const TestResult> results) {
  double sum = 0;
  bool scored = false;
  for (const TestResult& result : results) {
    scored |= result.ruling.score.has_value();
    sum += result.ruling.score.value_or(result.ran && result.verdict == Verdict::kAC ? 1 : 0);
  }
  return scored ? std::optional(100 * sum / static_cast<double>(results.size())) : std::nullopt;
}

}  // namespace

absl::StatusOr<Assessment> ListedTests::Assess(const RunLog& log, const Program& program,
                                               absl::Duration shrink_time, Graded& graded) const {
  graded.cases += std::ranges::count(log.results, true, &TestResult::ran);
  graded.wrong = std::ranges::count(log.results, Verdict::kWA, &TestResult::verdict);
  graded.score = in_a_hunt_ ? std::nullopt : MeanScore(log.results);
  graded.grounds.shows_score = true;
  graded.grounds.best_score = 100;
  graded.verdict = Verdict::kAC;
  if (log.failures.empty()) return Assessment();
  return AssessGivenFailure(&jury_, program, log.failures.front(), shrink_time, graded);
}

void ListedTests::Add(Test test) {
  test.number = tests_.size();
  tests_.push_back(std::move(test));
}

void ListedTests::AddGiven(GivenTests given, bool once) {
  given_.push_back(std::move(given.folder));
  for (Test& test : given.tests) {
    const auto is_same = [&](const Test& other) {
      return other.input.size() == test.input.size() && other.input.Digest() == test.input.Digest();
    };
    if (!once || std::ranges::none_of(tests_, is_same)) Add(std::move(test));
  }
}

absl::StatusOr<std::vector<std::string>> ListedTests::AddMadeUp(size_t count, uint64_t seed,
                                                                bool keeps_unanswered) {
  ASSIGN_OR_RETURN(MadeUpTests made, MakeUpTests(jury_, count, seed, folder_.path()));
  for (Test& test : made.tests) {
    if (keeps_unanswered || !test.answer.file.empty()) Add(std::move(test));
  }
  return std::move(made.warnings);
}

absl::Status ListedTests::AddGenerated(const Generator& generator,
                                       const std::vector<uint64_t>& seeds, int jobs,
                                       std::set<std::string>& seen) {
  ASSIGN_OR_RETURN(std::vector<Test> made,
                   GenerateTests(generator, jury_, seeds, folder_.path(), jobs));
  std::multimap<uint64_t, Test> by_size;
  for (Test& test : made) {
    if (seen.insert(test.input.Digest().substr(0, 15)).second)
      by_size.emplace(test.input.size(), test);
  }
  for (auto& [size, test] : by_size) Add(std::move(test));
  return absl::OkStatus();
}

}  // namespace crosscheck
