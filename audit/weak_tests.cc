#include "absl/time/clock.h"
#include "audit/steps.h"
#include "base/display.h"
#include "base/interrupt.h"
#include "packages/expectation.h"
#include "repair/edit_scores.h"

namespace crosscheck {
namespace {

constexpr absl::Duration kHuntTime = absl::Milliseconds(300);
constexpr size_t kMostFindings = 3;

void LogHoles(const MutantsResult& scores, AuditedPackage& package) {
  std::set<std::string> inputs;
  std::set<int> lines;
  for (const EditScore& edit : scores.edits) {
    if (edit.status != kMissed || lines.contains(edit.line) || lines.size() == kMostFindings ||
        !inputs.insert(edit.counterexample->input).second)
      continue;
    lines.insert(edit.line);
    const Counterexample& example = *edit.counterexample;
    LoggedFinding found = {
        {.kind = kWeakTests,
         .message = Cat("The tests still pass ", scores.path, " when line ", edit.line,
                        " is changed from `", Head(Trim(edit.before), 1, 120), "` to `",
                        Head(Trim(edit.after), 1, 120), "`, but it then gets ",
                        NameOf(example.verdict.value_or(Verdict::kWA)), " on this input."),
         .input = example.input,
         .output = example.actual,
         .command = package.Command("mutants"),
         .cut = example.cut}};
    if (!example.cut)
      found.test = {NewTest::kSecret, package.problem.model_for_new_inputs(), {example.input}};
    found.lacks_answer = found.is_harmless = found.test.has_value();
    package.log.Add(std::move(found));
  }
}

}  // namespace

absl::Status ScoreTestsByEdits(AuditedPackage& package, absl::Time enough) {
  const JurySubmission* solution = SolutionToEdit(package.problem, package.wrong_solutions);
  if (solution == nullptr) {
    package.log.LeftOut("they were not scored by edits, for lack of a right solution");
    return absl::OkStatus();
  }
  RETURN_IF_ERROR(package.PrepareToHunt(enough).status());
  if (!package.why_no_answers.empty()) {
    package.log.LeftOut("they were not scored by edits, since " + package.why_no_answers);
    return absl::OkStatus();
  }
  ASSIGN_OR_RETURN(
      const EditScores result,
      ScoreEdits(package.task, package.task.toolchain(), solution->program.submission,
                 {.hunt_time = kHuntTime, .jobs = package.options.jobs, .holes_first = true}));
  const auto* scores = std::get_if<MutantsResult>(&result);
  if (scores == nullptr)
    return CannotWork(solution->program.submission.path, " does not pass a hunt itself");
  LogHoles(*scores, package);
  const auto count = [&](std::string_view status) {
    return std::ranges::count(scores->edits, status, &EditScore::status);
  };
  if (count(kKilled) + count(kMissed) > 0)
    package.log.Did(Cat("they catch ", count(kKilled), " of the ",
                        Count(count(kKilled) + count(kMissed), "edit"), " known to be wrong",
                        count(kSurvived) == 0
                            ? ""
                            : Cat(", and ", count(kSurvived), " more passed a short hunt too")));
  return Interrupted() ? InterruptedError() : absl::OkStatus();
}

}  // namespace crosscheck
