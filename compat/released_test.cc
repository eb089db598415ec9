// A program written against the first release's headers and targets.

#include "base/helpers.h"
#include "base/testing.h"
#include "fuzz/results.h"
#include "harness/catalogue.h"
#include "harness/results.h"
#include "judge/diagnose.h"
#include "judge/examiner.h"
#include "judge/failure_text.h"
#include "judge/grade.h"
#include "judge/judge.h"
#include "judge/minimise.h"
#include "judge/results.h"
#include "judge/stress.h"
#include "judge/suite.h"
#include "judge/test_plan.h"
#include "mutants/results.h"
#include "report/json.h"
#include "report/results.h"

namespace crosscheck {
namespace {

class ReleasedTest : public testing::Test {
 protected:
  const Subject& subject_ = *Must(FindSubject("sacrifice"));
  Corpus corpus_ = Must(LoadCorpus());
  std::string path_ = Must(FindHelper("judge/testdata/sacrifice/defended.cpp"));
  JudgeOptions options_ = {.plan = {.cases = 2000}};
};

TEST_F(ReleasedTest, JudgeAndStressGiveTheirResults) {
  std::string roster;
  const JudgeResult judged = Must(Judge(subject_, corpus_, {path_}, options_, roster));
  EXPECT_EQ(judged.submissions.at(0).diagnosis, "ignores-defence");
  EXPECT_THAT(ToJson({.command = "judge", .body = judged}), HasSubstr("\"verdict\": \"WA\""));
  EXPECT_EQ(
      Must(Stress(subject_, corpus_, path_, options_, absl::Minutes(1))).submissions.at(0).verdict,
      Verdict::kWA);
}

TEST_F(ReleasedTest, TheStepsOfGradingStillFitTogether) {
  const Intake intake = Must(TakeIn({path_}, options_));
  const Suite suite = MakeSuite(subject_, PlanInputs(subject_, corpus_, options_.plan), 1);
  const Examination examine = [&](const Candidate& candidate, Graded& graded) {
    EXPECT_EQ(Must(Examiner(candidate).Try(suite.inputs.at(0))).verdict, Verdict::kAC);
    SpareJobs spare = 1;
    const SuiteOutcome outcome = Must(RunSuite(candidate, suite, spare, [] {}, Patience()));
    const Minimised smallest = Must(Minimise(candidate, suite, Must(outcome.first_failure),
                                             outcome.wrong_positions, absl::Minutes(1)));
    EXPECT_EQ(smallest.input.text, "1\na1 b3 c1\n");
    EXPECT_GT(smallest.reruns_failed, 0);
    graded.cases = outcome.cases;
    AddUsage(outcome, graded);
    return Conclude(candidate, suite, outcome, MatchMistake(subject_, suite, outcome),
                    options_.grade, graded);
  };
  Graded graded = Must(Grade(subject_, intake.found.submissions.at(0), intake.workshop->builder(),
                             options_.grade, examine));
  EXPECT_EQ(graded.diagnosis, "ignores-defence");
  EXPECT_EQ(graded.cases, 2000);
  DescribeFailedRun({Verdict::kMLE}, Limits(), 64, graded);
  EXPECT_THAT(graded.message, HasSubstr("64 MiB"));
}

}  // namespace
}  // namespace crosscheck
