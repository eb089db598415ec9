#include "packages/grouped_tests.h"

#include <cmath>

#include "base/display.h"
#include "packages/expectation.h"
#include "packages/scoring.h"
#include "search/counterexample.h"

namespace crosscheck {
namespace {

// AC means that nothing was lost, so a part of the score has the verdict of what lost the rest.
std::optional<Verdict> VerdictToShow(const Problem& problem, const GroupResult& whole,
                                     const RunLog& log) {
  if (whole.verdict != Verdict::kAC) return whole.verdict;
  if (log.failures.empty()) return std::nullopt;
  if (!problem.rules.scored || SameScore(whole.score, BestScore(problem))) return std::nullopt;
  // A failed sample costs points only when a group requires it.
  const bool sample_counts = std::ranges::any_of(problem.data.groups, [](const TestGroup& group) {
    return IsOneOf("sample", group.grading.required_groups);
  });
  if (log.failures.front().minor() && !sample_counts) return std::nullopt;
  return log.failures.front().run.verdict;
}

// A group that was cut short may be below its range.
absl::Status CheckScoresAreInRange(const TestData& data, std::span<const TestResult> results) {
  for (size_t number = 0; number < data.groups.size(); ++number) {
    const TestGroup& group = data.groups[number];
    if (group.begin == group.end || (number != 0 && IsIgnored(data, group.begin))) continue;
    const auto [verdict, score, fault] = ResultOfGroup(data, number, results);
    const bool all_ran = std::ranges::all_of(results.subspan(group.begin, group.end - group.begin),
                                             &TestResult::ran);
    const double least = all_ran ? group.grading.min_score : -kUnbounded;
    if (verdict != Verdict::kAC ||
        SameScore(score, std::max(least, std::min(score, group.grading.max_score))))
      continue;
    return CannotWork("the package gives ",
                      group.name.empty() ? "the tests" : Printable(group.name), " the score ",
                      score, ", which is outside its range of ", group.grading.min_score, " to ",
                      group.grading.max_score);
  }
  return absl::OkStatus();
}

void NoteScores(const Problem& problem, std::span<const TestResult> results, Grounds& grounds) {
  const TestData& data = problem.data;
  grounds.shows_score = true;
  if (const double best = BestScore(problem); std::isfinite(best) && !problem.lower_is_better)
    grounds.best_score = best;
  for (size_t group = 0; group < data.groups.size(); ++group) {
    if (!data.groups[group].is_subtask) continue;
    grounds.group_scores.emplace_back(Printable(fs::path(data.groups[group].name).filename()),
                                      ResultOfGroup(data, group, results).score);
  }
}

}  // namespace

Test GroupedTests::At(size_t number) const {
  Test test = problem_.data.tests[number];
  test.minor = IsIgnored(problem_.data, number);
  return test;
}

std::unique_ptr<Checker> GroupedTests::NewChecker() const {
  return checkers_.New(RulesOfOwnTests(problem_));
}

size_t GroupedTests::After(size_t number, std::span<const TestResult> results) const {
  const Verdict verdict = results[number].verdict;
  if (timeouts_.end_the_run && verdict == Verdict::kTLE) return size();
  if (example_ == nullptr || !NeedsEveryTest(*example_, verdict))
    return NextTest(problem_.data, number, results);
  const bool may_stop = verdict == Verdict::kTLE &&
                        std::ranges::all_of(example_->requirements, [](const Requirement& one) {
                          return one.tests.empty() && one.message.empty();
                        });
  if (!may_stop || std::cmp_less(std::ranges::count(results, Verdict::kTLE, &TestResult::verdict),
                                 timeouts_.most))
    return number + 1;
  return NextTest(problem_.data, number, results);
}

absl::StatusOr<Assessment> GroupedTests::Assess(const RunLog& log, const Program& program,
                                                absl::Duration shrink_time, Graded& graded) const {
  const bool scored = problem_.rules.scored;
  const GroupResult whole = ResultOfGroup(problem_.data, 0, log.results);
  RETURN_IF_ERROR(whole.fault);
  if (scored) RETURN_IF_ERROR(CheckScoresAreInRange(problem_.data, log.results));
  graded.cases = std::ranges::count(log.results, true, &TestResult::ran);
  graded.wrong = std::ranges::count(log.results, Verdict::kWA, &TestResult::verdict);
  if (scored)
    graded.score = whole.verdict == Verdict::kAC ? std::round(whole.score * 1e9) / 1e9 : 0;

  std::optional<Verdict> verdict = VerdictToShow(problem_, whole, log);
  if (example_ != nullptr) {
    const RequirementCheck check = CheckRequirements(problem_, *example_, log.results);
    graded.grounds.mismatch = check.mismatch;
    if (check.to_show) verdict = check.to_show;
  }
  graded.grounds.unit = CaseUnit::kTest;
  if (scored) NoteScores(problem_, log.results, graded.grounds);

  const auto shown = std::ranges::find(log.failures, verdict,
                                       [](const FailedTest& one) { return one.run.verdict; });
  if (shown != log.failures.end()) {
    Jury* jury = jury_ != nullptr
                     ? jury_->For(&problem_.data.tests[shown->test.number]).value_or(nullptr)
                     : nullptr;
    ASSIGN_OR_RETURN(Assessment assessment,
                     AssessGivenFailure(jury, program, *shown, shrink_time, graded));
    const TestRecipes& recipes = problem_.recipes;
    const auto made = recipes.answers.find(problem_.data.tests[shown->test.number].given_input);
    if (made != recipes.answers.end() && graded.verdict == Verdict::kWA &&
        graded.grounds.answered_by.empty())
      graded.grounds.answered_by = {"the solution " +
                                    recipes.solutions[made->second].files.submission.path};
    return assessment;
  }
  graded.verdict = problem_.grader ? whole.verdict : Verdict::kAC;
  if (graded.verdict != Verdict::kAC) {
    graded.grounds.outcome = RejectedByGrader();
    if (example_ != nullptr && IsMeantToBeRight(*example_))
      graded.grounds.mismatch = {MissedRequirement::kRejected, "", graded.verdict};
  } else if (!log.failures.empty()) {
    const uint64_t passed = std::ranges::count_if(
        log.results, [](const auto& one) { return one.ran && one.verdict == Verdict::kAC; });
    const FailedTest& first = log.failures.front();
    graded.grounds.uncounted = {first.run.verdict, Printable(first.test.name), passed, size()};
  }
  return Assessment();
}

Test TimedTests::At(size_t number) const { return problem_.data.tests[numbers_[number]]; }

std::unique_ptr<Checker> TimedTests::NewChecker() const {
  return checkers_.New(RulesOfOwnTests(problem_));
}

absl::StatusOr<Assessment> TimedTests::Assess(const RunLog& log, const Program& /*program*/,
                                              absl::Duration /*shrink_time*/,
                                              Graded& graded) const {
  graded.cases = std::ranges::count(log.results, true, &TestResult::ran);
  const bool timed_out = std::ranges::count(log.results, Verdict::kTLE, &TestResult::verdict) > 0;
  graded.verdict = timed_out ? Verdict::kTLE : Verdict::kAC;
  return Assessment();
}

}  // namespace crosscheck
