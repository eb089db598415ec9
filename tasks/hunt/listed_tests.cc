#include "tasks/hunt/listed_tests.h"

#include "base/display.h"
#include "tasks/hunt/counterexample.h"
#include "tasks/test_folder.h"
#include "tasks/text_failure.h"

namespace crosscheck {

absl::StatusOr<Assessment> ListedTests::Assess(const RunLog& log, const Program& program,
                                               absl::Duration shrink_time, Graded& graded) const {
  graded.cases += std::ranges::count(log.results, true, &TestResult::ran);
  if (log.failures.empty()) {
    ShowSuccess(Count(graded.cases, "input"), graded);
    return Assessment();
  }
  graded.wrong = log.failures.front().run.verdict == Verdict::kWA ? 1 : 0;
  return AssessGivenFailure(shrinks_with, program, log.failures.front(), shrink_time, graded);
}

void ListedTests::Add(Test test) {
  test.number = tests_.size();
  tests_.push_back(std::move(test));
}

absl::StatusOr<Plan> PlanOfFolder(Jury& jury, const fs::path& folder) {
  ASSIGN_OR_RETURN(const TestFolder listed, ListTests(folder));
  const auto tests = std::make_shared<ListedTests>([&jury] { return jury.NewChecker(); });
  Plan plan = {.tests = tests, .remarks = listed.strays};
  for (const TestFiles& files : listed.tests) {
    Test test = {files.input, {.file = files.input}, {.file = files.answer}};
    const std::string path = Printable(test.name);
    ASSIGN_OR_RETURN(const std::string input, test.input.Read());
    ASSIGN_OR_RETURN(const bool valid, jury.IsValid(input, Runs::kFresh));
    if (!valid) {
      plan.remarks.push_back({path, Cat(path, ": a validator refuses it")});
      continue;
    }
    if (files.answer.empty()) {
      ASSIGN_OR_RETURN(Execution solved, jury.Solve(0, input, Runs::kFresh));
      if (!solved.Succeeded()) return jury.program(0).Fault(solved, path);
      test.answer.text = std::move(solved.output);
    }
    tests->Add(std::move(test));
  }
  plan.jury_tests = tests->size();
  return plan;
}

}  // namespace crosscheck
