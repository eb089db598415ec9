#include "audit/audit.h"

#include "absl/time/clock.h"
#include "audit/save.h"
#include "audit/steps.h"
#include "base/display.h"
#include "base/interrupt.h"
#include "base/progress.h"

namespace crosscheck {
namespace {

struct Step {
  const char* check;
  const char* what;
  absl::Status (*run)(AuditedPackage&, absl::Time);
  double weight;  // Its share of the time that is left, against the later steps.
  double most;  // The part of that time after which it is interrupted, unless its share is near it.
};

// What is cheap and sure comes first. The last step takes all that the others leave.
constexpr std::array kSteps = std::to_array<Step>({
    {kTestsCheck, "looking for equal tests", FindSameTests, 1, 0.1},
    {kValidatorCheck, "trying bad spacing", AuditValidatorsSpacing, 2, 0.15},
    {kValidatorCheck, "trying the stated bounds", AuditValidatorsBounds, 10, 0.25},
    {kValidatorCheck, "validating the tests", ValidateOwnTests, 2, 0.12},
    {kCheckerCheck, "trying changed outputs", AuditChecker, 15, 0.35},
    {kTimeLimitCheck, "timing the accepted solutions", TimeAcceptedSolutions, 10, 0.5},
    {kTestsCheck, "measuring the tests", AuditTestRanges, 8, 0.3},
    {kAcceptedCheck, "comparing the solutions", CompareAcceptedSolutions, 12, 0.5},
    {kCheckerCheck, "fuzzing the checker", FuzzChecker, 8, 0.45},
    {kTimeLimitCheck, "timing the slow solutions", TimeSlowSolutions, 5, 0.25},
    {kAcceptedCheck, "running the tests under sanitizers", SanitizeAcceptedSolutions, 8, 0.25},
    {kTestsCheck, "scoring the tests by edits", ScoreTestsByEdits, 15, 0.4},
    {kAcceptedCheck, "searching for slow inputs", HuntAcceptedSolutions, 35, 1},
});

void NoteEnd(const absl::Status& status, std::string_view what, AuditLog& log) {
  if (absl::IsCancelled(status)) {
    log.WasHindered(
        Cat(InterruptedBySignal() ? "it was interrupted while " : "the time ran out while ", what));
  } else if (!status.ok()) {
    log.WasHindered(Cat(what, " failed: ", Head(MessageOf(status), 3, 400)));
  }
}

void RunSteps(AuditedPackage& package, absl::Time deadline) {
  std::vector<Step> steps(kSteps.begin(), kSteps.end());
  std::erase_if(steps,
                [&](const Step& step) { return !IsOneOf(step.check, package.options.checks); });
  double weight_left = 0;
  for (const Step& step : steps) weight_left += step.weight;
  for (const Step& step : steps) {
    package.log.Begin(step.check);
    const absl::Time start = absl::Now();
    const double share = step.weight / std::exchange(weight_left, weight_left - step.weight);
    {
      const Deadline of_step(start +
                             (deadline - start) * std::min(1.0, std::max(1.5 * share, step.most)));
      const absl::Status status = Interrupted()
                                      ? InterruptedError()
                                      : step.run(package, start + (deadline - start) * share);
      NoteEnd(status, step.what, package.log);
    }
    if (!package.options.save.empty()) AnswerNewTests(package);
  }
}

}  // namespace

ProblemAudit AuditPackage(ProblemTask& task, const AuditOptions& options, absl::Time deadline) {
  AuditedPackage package(task, options);
  AuditLog& log = package.log;
  log.result = {
      .name = Printable(task.name()),
      .checks = Mapped(options.checks, [](const std::string& name) { return AuditCheck{name}; })};
  Progress().Note(
      Cat(log.result.name, ": auditing for up to ",
          absl::FormatDuration(absl::Ceil(std::max(deadline - absl::Now(), absl::ZeroDuration()),
                                          absl::Seconds(1)))));
  {
    const Deadline of_package(deadline);
    const absl::Status prepared = Interrupted() ? InterruptedError() : package.Prepare();
    if (prepared.ok()) RunSteps(package, deadline);
    for (const std::string& check : options.checks) {
      log.Begin(check);
      NoteEnd(prepared, "preparing the package", log);
    }
  }
  if (!options.save.empty()) log.result.save_error = Printable(MessageOf(SaveNewTests(package)));
  log.result.findings = Mapped(log.findings, &LoggedFinding::finding);
  SortBy(log.result.findings, [](const AuditFinding& finding) { return !finding.certain; });
  return std::move(log.result);
}

}  // namespace crosscheck
