#include "audit/solution_hunt.h"

#include "base/display.h"
#include "base/interrupt.h"
#include "grading/other_builds.h"
#include "inputs/check.h"
#include "repair/suggest.h"
#include "run/error_line.h"
#include "search/dispute.h"

namespace crosscheck {
namespace {

constexpr absl::Duration kShrinkTime = absl::Seconds(2);
constexpr double kRoundingError = 1e-3;

struct Failure {
  std::string solution;
  std::string input;
  std::string recipe;
  TestRun run;
  std::optional<std::string> answer;
  std::string what;  // Follows the solution's name.
  bool is_sure = true;
  bool splits_solutions = false;  // More than one of them fails on the input.
  bool is_disputed = false;       // With no majority, either answer may be the wrong one.
};

// Two right numbers may lie on either side of the true one.
bool DiffersOnlyByRounding(const Failure& failure) {
  return failure.answer && Contains(*failure.answer, ".") &&
         !FirstDifference(
             *failure.answer, failure.run.execution.output,
             {.absolute_tolerance = kRoundingError, .relative_tolerance = kRoundingError});
}

// An output that is rejected even where it stands as the answer needs no second opinion.
absl::StatusOr<bool> BlameByChecker(const Jury& jury, const std::string& reference,
                                    Failure& failure) {
  if (!jury.checker_is_a_program) return false;
  const std::unique_ptr<Checker> checker = jury.NewCheckerForMadeUpInputs();
  const auto ruling_on = [&](const std::string& output) {
    return checker->Check({"this input", {failure.input}, {output}}, output);
  };
  ASSIGN_OR_RETURN(const Ruling of_own, ruling_on(failure.run.execution.output));
  ASSIGN_OR_RETURN(const Ruling of_other, ruling_on(*failure.answer));
  if (of_own.accepted && of_other.accepted) return false;
  if (of_own.accepted) {
    failure.solution = reference;
    std::swap(failure.run.execution.output, *failure.answer);
  }
  const std::string said = LastWords((of_own.accepted ? of_other : of_own).message);
  failure.what = Cat("gives an output that the checker does not take",
                     said.empty() ? "" : Cat(" (", said, ")"));
  failure.is_disputed = !of_own.accepted && !of_other.accepted;
  failure.splits_solutions = failure.is_disputed;
  return true;
}

// Of a wrong answer or a crash. The other solutions say whose fault it is.
absl::Status Arbitrate(AuditedPackage& package, const std::string& reference, Failure& failure) {
  ASSIGN_OR_RETURN(Jury* const jury, package.JuryOfNewInputs(true));
  if (jury->has_interactor) return absl::OkStatus();
  const bool is_disagreement = failure.run.verdict == Verdict::kWA && failure.answer;
  if (is_disagreement) failure.what = Cat("disagrees with ", reference);
  ASSIGN_OR_RETURN(const bool is_settled,
                   is_disagreement ? BlameByChecker(*jury, reference, failure) : false);
  ASSIGN_OR_RETURN(const SolutionRuns runs,
                   CompareSolutions(*jury, *jury->NewChecker(), failure.input, Runs::kFresh));
  failure.splits_solutions |= runs.dissenters > 1;
  if (is_settled || !is_disagreement) return absl::OkStatus();
  if (!runs.dispute || runs.is_tie || !runs.answer) {
    failure.is_sure = reference != failure.solution;
    failure.is_disputed = true;
    package.wrong_solutions.insert(reference);
    return absl::OkStatus();
  }
  // The first that is wrong here may have been reported already.
  const std::string& odd = jury->solutions[runs.dispute->solution]->path;
  if (package.wrong_solutions.contains(odd)) {
    failure.is_disputed = true;
    return absl::OkStatus();
  }
  failure.solution = odd;
  failure.run = runs.dispute->failure.run;
  failure.answer = runs.answer;
  failure.what = failure.run.verdict == Verdict::kWA
                     ? Cat("is wrong where most of them agree, such as ", runs.answered_by)
                     : "crashes";
  return absl::OkStatus();
}

// On a faster machine, one that is just over the limit would pass.
absl::Status TimeAgain(AuditedPackage& package, const JurySubmission& submission, const Test& test,
                       Failure& failure) {
  const int64_t limit = package.problem.rules.limits.time_ms;
  failure.what = Cat("takes more than the limit of ", WithCommas(limit), " ms");
  failure.is_sure = false;
  return package.WithProgram(
      submission, kSureFactor * limit,
      [&](const Program& program, const ProgramSource&) -> absl::Status {
        ASSIGN_OR_RETURN(ProgramRun run, program.NewRunner()->Run(test));
        failure.is_sure = run.verdict == Verdict::kTLE && package.knows_time_limit;
        if (run.verdict == Verdict::kTLE)
          failure.what = Cat("takes more than twice the limit of ", WithCommas(limit), " ms");
        if (run.verdict == Verdict::kAC && !failure.answer)
          failure.answer = std::move(run.execution.output);
        return absl::OkStatus();
      });
}

void Log(const Failure& failure, const Graded& graded, AuditedPackage& package) {
  const Verdict verdict = failure.run.verdict;
  const std::optional<std::string> flaw =
      package.stated ? inputs::FlawIn(package.stated->format, failure.input) : std::nullopt;
  std::string doubt;
  if (graded.reruns_failed < graded.reruns) doubt = " It does not fail on every run.";
  if (verdict == Verdict::kWA && DiffersOnlyByRounding(failure))
    doubt = " The difference is small, and may be only rounding.";
  const bool is_understood = package.stated && package.stated->unread.empty();
  if (!is_understood && (failure.splits_solutions || package.validator_is_lax))
    doubt = Cat(failure.splits_solutions ? " It is not the only one, so the" : " The",
                " input may break a rule that the validator lacks.");
  if (flaw) doubt = Cat(" The input may break the statement, on line ", *flaw, ".");
  if (!graded.counterexample->validated || graded.counterexample->validated_by == kByStatement ||
      (package.validator_is_blind && !is_understood))
    doubt = " No validator vouches for the input.";
  const bool is_certain = failure.is_sure && doubt.empty();
  if (is_certain && !is_understood)
    doubt = " If the problem does not allow the input, the fault is that the validator does.";
  const bool is_slow = verdict == Verdict::kTLE || verdict == Verdict::kMLE;
  const std::string words =
      is_slow ? ""
              : CauseText(failure.solution == graded.path ? graded.hints : std::vector<LineHint>(),
                          failure.run.execution);
  const std::string path = ShellWord(failure.solution);
  LoggedFinding found = {
      .finding = {.kind = is_slow ? kAcceptedSlow : kAcceptedWrong,
                  .certain = is_certain,
                  .message =
                      Sentence(Cat("On ",
                                   failure.recipe.empty() ? "this input"
                                                          : "the input with " + failure.recipe,
                                   ", the accepted solution ", failure.solution, " ", failure.what,
                                   words)) +
                      doubt,
                  .input = failure.input,
                  .command = package.Command("stress", path)},
      .test = NewTest{NewTest::kSecret,
                      package.problem.model_for_new_inputs(),
                      {failure.input},
                      {failure.answer.value_or("")}},
      .lacks_answer = !failure.answer,
      .is_disputed = failure.is_disputed,
      .solution = failure.solution};
  if (verdict == Verdict::kWA) found.finding.output = failure.run.execution.output;
  if (verdict == Verdict::kWA) found.finding.answer = failure.answer;
  package.log.Add(std::move(found));
}

absl::Status Settle(AuditedPackage& package, const JurySubmission& submission, const Test& test,
                    const std::string& reference, const Graded& graded, Failure failure) {
  absl::Status status;
  const Verdict verdict = failure.run.verdict;
  const bool is_undefined = graded.grounds.is_only_undefined_behaviour;
  if (is_undefined) {
    if (!package.undefined_solutions.insert(failure.solution).second) return status;
    failure.what = "has undefined behaviour";
    failure.is_sure = false;
  } else if (verdict == Verdict::kTLE) {
    status = TimeAgain(package, submission, test, failure);
  } else {
    failure.what = verdict == Verdict::kRE ? "crashes" : Cat("gets ", NameOf(verdict));
    // Other limits, and the depth of Python's stack, are not the same in every contest.
    failure.is_sure =
        verdict == Verdict::kWA || (verdict == Verdict::kRE && !GaveUp(failure.run.execution));
    status = Arbitrate(package, reference, failure);
    failure.is_sure &= status.ok();
  }
  const bool is_known = std::ranges::any_of(package.log.findings, [&](const LoggedFinding& one) {
    return one.finding.kind == kAcceptedWrong && one.test && one.test->input.text == failure.input;
  });
  if (!is_known || !failure.splits_solutions) Log(failure, graded, package);
  if (!is_undefined) package.wrong_solutions.insert(failure.solution);
  return status;
}

}  // namespace

std::string CauseText(const std::vector<LineHint>& hints, const Execution& run) {
  if (!hints.empty()) return Cat(", on line ", hints[0].line, ": ", hints[0].text);
  if (const std::string_view line = TellingLine(run.errors); !line.empty() && !run.Succeeded())
    return Cat(": ", ReplaceAll(Head(line, 1, 300), "/box/", ""));
  if (run.ending == Ending::kSignalled) return Cat(" with signal ", run.code);
  return run.ending == Ending::kExited && run.code != 0 ? Cat(" with exit code ", run.code) : "";
}

absl::StatusOr<uint64_t> HuntSolution(AuditedPackage& package, const JurySubmission& submission,
                                      HuntGoal goal, absl::Duration time) {
  const std::string& path = submission.program.submission.path;
  ASSIGN_OR_RETURN(Jury* const jury, package.JuryOfNewInputs());
  // A checker can tell something even where a solution has only its own answers.
  if (jury->solutions.size() > 1 || !jury->checker_is_a_program)
    std::erase_if(jury->solutions, [&](const JuryProgram* one) { return one->path == path; });
  jury->solutions.resize(std::min<size_t>(jury->solutions.size(), 1));
  const std::string reference = jury->solutions.empty() ? "" : jury->solutions[0]->path;
  if (goal == HuntGoal::kWrongAnswer && !jury->checks_new_outputs()) return 0;

  Test test;
  std::optional<Failure> failure;
  GradingOptions grading = {{.shrink_time = kShrinkTime, .shows_progress = false}};
  // The files of a hunt's inputs do not outlast it.
  grading.afterwards = [&](const ProgramSource& source, const Reproducer& reproducer,
                           Graded& graded) {
    if (!reproducer.shown) return;
    PointAtCrash(package.task.toolchain(), source, reproducer, graded);
    test = reproducer.shown->test;
    test.input = {test.input.Read().value_or("")};
    test.answer = {test.answer.Read().value_or("")};
    failure = {
        path, test.input.text, test.recipe, reproducer.shown->run,
        test.has_answer && !reference.empty() ? std::optional(test.answer.text) : std::nullopt};
  };
  Toolchain& toolchain = package.task.toolchain();
  SpareJobs spare = package.options.jobs - 1;
  ASSIGN_OR_RETURN(const SubmissionRules rules, package.task.Limits());
  const std::optional<Graded> graded = GradeSubmission(
      submission.program.submission, toolchain.builder(), rules, grading,
      [&](const Program& program, const ProgramSource& source,
          Graded& result) -> absl::StatusOr<Reproducer> {
        ASSIGN_OR_RETURN(const std::unique_ptr<Hunt> hunt,
                         package.task.NewHunt({.follows_plan = true, .goal = goal}));
        return GradeOnHunt(WithOtherBuilds(program, source, toolchain), *hunt, {time}, spare,
                           grading, result);
      });
  if (!graded) return InterruptedError();
  if (const auto* error = std::get_if<NotGraded>(&graded->grounds.outcome))
    return Interrupted() ? InterruptedError() : CannotWork(error->error);
  for (SolutionTime& timed : package.log.result.times) {
    if (timed.path == path && goal != HuntGoal::kWrongAnswer) timed.slowest = graded->slowest;
  }
  if (graded->verdict == Verdict::kAC) return graded->cases;
  if (!failure || !graded->counterexample) return 0;

  const absl::Status settled =
      Settle(package, submission, test, reference, *graded, *std::move(failure));
  RETURN_IF_ERROR(settled);
  return graded->cases;
}

}  // namespace crosscheck
