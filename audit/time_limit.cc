#include "audit/steps.h"
#include "base/display.h"
#include "base/interrupt.h"
#include "packages/expectation.h"

namespace crosscheck {
namespace {

std::string JudgeCommand(const AuditedPackage& package, const Graded& graded) {
  return package.Command("judge", ShellWord(graded.path));
}

bool AreAllThere(const std::vector<std::optional<Graded>>& results) {
  return std::ranges::all_of(results, &std::optional<Graded>::has_value);
}

void NoteFailure(const Graded& graded, AuditedPackage& package) {
  package.wrong_solutions.insert(graded.path);
  const auto* crash = std::get_if<RunFailure>(&graded.grounds.outcome);
  // It may need another language or library than this machine has.
  if (!graded.counterexample ||
      (crash != nullptr &&
       IsOneOf(crash->cause, std::array{KnownCause::kPython2, KnownCause::kMissingModule,
                                        KnownCause::kForbiddenCall}))) {
    package.log.LeftOut(
        Cat(graded.path, " gets ", NameOf(graded.verdict), " here; `crosscheck verify` shows why"));
    return;
  }
  const Counterexample& example = *graded.counterexample;
  const bool is_slow = graded.verdict == Verdict::kTLE;
  // Python's speed depends too much on which one a contest has.
  const bool certain = is_slow ? package.states_time_limit && graded.language != "python"
                               : graded.verdict == Verdict::kWA;
  package.log.Add(
      {{.kind = is_slow ? kAcceptedSlow : kAcceptedWrong,
        .certain = certain,
        .message =
            Cat("The accepted solution ", graded.path,
                is_slow ? Cat(" needs over ", kSureFactor, " times the time limit")
                        : Cat(" gets ", NameOf(graded.verdict)),
                " on the test ", example.test,
                crash == nullptr || crash->error_line.empty() ? "." : ": " + crash->error_line),
        .input = example.input,
        .output = example.actual,
        .test = example.test,
        .command = JudgeCommand(package, graded),
        .cut = example.cut}});
}

}  // namespace

absl::Status TimeAcceptedSolutions(AuditedPackage& package, absl::Time /*enough*/) {
  std::vector<const JurySubmission*> accepted = package.Accepted();
  if (accepted.empty()) package.log.LeftOut("there is no accepted solution that can run");
  if (accepted.empty()) return absl::OkStatus();
  const absl::StatusOr<SubmissionRules> rules = package.task.Limits();
  if (absl::IsCancelled(rules.status())) {
    package.task.AssumeTimeLimit(kAssumedTimeLimitMs);
    package.knows_time_limit = false;
  }
  RETURN_IF_ERROR(rules.status());
  const int64_t limit = package.log.result.time_limit_ms = rules->limits.time_ms;
  const MeasuredLimit& measured = package.task.measured();
  std::erase_if(accepted,
                [&](const JurySubmission* one) { return measured.results.contains(one); });
  ASSIGN_OR_RETURN(const JurySubmissionRunner runner, package.task.SubmissionRunner());
  std::vector<std::optional<Graded>> results =
      runner.Grade(accepted, kSureFactor * limit, {.end_the_run = true});
  for (const auto& [submission, graded] : measured.results) {
    if (IsMeantToBeRight(*submission)) results.emplace_back(graded);
  }
  const bool is_whole = AreAllThere(results);
  const Graded* slowest = nullptr;
  for (const std::optional<Graded>& graded : results) {
    if (!graded) continue;
    if (graded->verdict != Verdict::kAC) NoteFailure(*graded, package);
    if (graded->verdict != Verdict::kAC && graded->verdict != Verdict::kTLE) continue;
    package.log.result.times.push_back(
        {graded->path, false, graded->time_ms, graded->verdict == Verdict::kTLE});
    if (graded->verdict == Verdict::kAC &&
        (slowest == nullptr || graded->time_ms > slowest->time_ms))
      slowest = &*graded;
  }
  if (slowest != nullptr) {
    if (!is_whole)
      package.log.Did(Cat(Count(package.log.result.times.size(), "accepted solution"), " timed"));
    if (is_whole)
      package.log.Did(Cat(WithCommas(limit), " ms",
                          package.states_time_limit ? "" : ", as measured here,", " against ",
                          WithCommas(slowest->time_ms), " ms for the slowest accepted solution"));
    const double wanted =
        package.problem.time.holds_for_stated ? package.problem.time.multiplier : kSureFactor;
    if (static_cast<double>(slowest->time_ms) * wanted > static_cast<double>(limit))
      package.log.Add(
          {{.kind = slowest->time_ms > limit ? kAcceptedSlow : kTimeLimitTooClose,
            .message = Cat("The accepted solution ", slowest->path, " takes ",
                           WithCommas(slowest->time_ms), " ms here, and the limit of ",
                           WithCommas(limit), " ms should be at least ", wanted, " times that."),
            .command = JudgeCommand(package, *slowest)}});
  }
  return is_whole ? absl::OkStatus() : InterruptedError();
}

absl::Status TimeSlowSolutions(AuditedPackage& package, absl::Time /*enough*/) {
  std::vector<const JurySubmission*> slow;
  for (const JurySubmission& one : package.problem.submissions) {
    if (one.program.cannot_run.empty() && ExpectedVerdicts(one) == std::vector{Verdict::kTLE})
      slow.push_back(&one);
  }
  package.NameThoseThatCannotRun(Verdict::kTLE);
  if (slow.empty()) package.log.LeftOut("no solution that can run is meant to be too slow");
  if (slow.empty()) return absl::OkStatus();
  if (!package.knows_time_limit) return InterruptedError();
  ASSIGN_OR_RETURN(const SubmissionRules rules, package.task.Limits());
  const int64_t limit = package.log.result.time_limit_ms = rules.limits.time_ms;
  const double margin = package.problem.time.margin;
  ASSIGN_OR_RETURN(const JurySubmissionRunner runner, package.task.SubmissionRunner());
  const std::vector<std::optional<Graded>> results =
      runner.Grade(slow, std::llround(static_cast<double>(limit) * margin), {.end_the_run = true});
  const bool is_whole = AreAllThere(results);
  const Graded* fastest = nullptr;
  for (const std::optional<Graded>& graded : results) {
    if (!graded) continue;
    if (graded->verdict != Verdict::kAC && graded->verdict != Verdict::kTLE) {
      package.log.LeftOut(
          Cat(graded->path, " was not timed, since it gets ", NameOf(graded->verdict)));
      continue;
    }
    package.log.result.times.push_back(
        {graded->path, true, graded->time_ms, graded->verdict == Verdict::kTLE});
    if (fastest == nullptr || graded->time_ms < fastest->time_ms) fastest = &*graded;
  }
  if (fastest != nullptr && is_whole)
    package.log.Did(Cat(fastest->verdict == Verdict::kTLE ? "over " : "",
                        WithCommas(fastest->time_ms), " ms for the fastest too-slow solution"));
  if (fastest != nullptr && fastest->verdict == Verdict::kAC) {
    const bool certain = package.states_time_limit && kSureFactor * fastest->time_ms < limit &&
                         fastest->language != "python";
    package.log.Add({{.kind = kTimeLimitTooClose,
                      .certain = certain,
                      .message = Cat("The solution ", fastest->path,
                                     " is meant to be too slow, but takes only ",
                                     WithCommas(fastest->time_ms), " ms here. It should need ",
                                     margin, " times the limit of ", WithCommas(limit), " ms."),
                      .command = JudgeCommand(package, *fastest)}});
  }
  return is_whole ? absl::OkStatus() : InterruptedError();
}

}  // namespace crosscheck
