#include "absl/time/clock.h"
#include "audit/solution_hunt.h"
#include "audit/steps.h"
#include "base/display.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "grading/other_builds.h"
#include "repair/messages.h"
#include "repair/rejected.h"

namespace crosscheck {
namespace {

constexpr absl::Duration kShortestComparison = absl::Milliseconds(500);
constexpr absl::Duration kShortestSearch = absl::Seconds(4);
// A hunt's builds, reruns and last input come on top of its time.
constexpr double kHuntedPart = 0.75;

const std::string& PathOf(const JurySubmission* submission) {
  return submission->program.submission.path;
}

std::vector<const JurySubmission*> NotKnownWrong(const AuditedPackage& package) {
  std::vector<const JurySubmission*> solutions = package.Accepted();
  std::erase_if(solutions, [&](const JurySubmission* one) {
    return package.wrong_solutions.contains(PathOf(one));
  });
  return solutions;
}

// Shares the time out. `what` follows the numbers of solutions and inputs.
absl::Status HuntEach(AuditedPackage& package, const std::vector<const JurySubmission*>& solutions,
                      HuntGoal goal, absl::Duration shortest, absl::Time enough,
                      std::string_view what) {
  uint64_t inputs = 0;
  size_t hunted = 0;
  std::vector<std::string> no_time;
  for (size_t i = 0; i < solutions.size(); ++i) {
    if (package.wrong_solutions.contains(PathOf(solutions[i]))) continue;
    const absl::Duration left = (enough - absl::Now()) * kHuntedPart;
    const absl::Duration time = std::max(left / (solutions.size() - i), std::min(left, shortest));
    const bool has_time = !Interrupted() && (hunted == 0 || time > shortest / 4);
    const absl::StatusOr<uint64_t> ran =
        has_time ? HuntSolution(package, *solutions[i], goal, std::max(time, kShortestComparison))
                 : InterruptedError();
    inputs += ran.value_or(0);
    hunted += ran.value_or(0) > 0 ? 1 : 0;
    if (absl::IsCancelled(ran.status())) {
      no_time.push_back(fs::path(PathOf(solutions[i])).filename());
    } else if (!ran.ok()) {
      package.log.WasHindered(
          Cat("the hunt on ", PathOf(solutions[i]), " failed: ", MessageOf(ran.status())));
    } else if (*ran == 0 && !package.log.Has(kAcceptedWrong)) {
      package.log.WasHindered(
          Cat("too few made-up inputs ran for a verdict on ", PathOf(solutions[i])));
    }
  }
  if (hunted > 0)
    package.log.Did(Cat(Count(hunted, "solution"), " ", what, ", in ", Count(inputs, "run")));
  if (!no_time.empty())
    package.log.WasHindered(Cat("there was no time to have ", ListInWords(no_time), " ", what));
  return absl::OkStatus();
}

// On the smallest test that shows any.
absl::Status FindUndefinedBehaviour(AuditedPackage& package, const std::string& path,
                                    const Program& sanitized, const ProgramSource& source) {
  const std::vector<const ProblemTest*> tests = package.TestsBySize();
  std::vector<std::string> faults(tests.size());
  std::atomic<bool> is_found = false;
  absl::Status status =
      TryEach(tests.size(), package.options.jobs, [&](size_t i, int) -> absl::Status {
        if (is_found) return absl::OkStatus();
        ASSIGN_OR_RETURN(const ProgramRun run, sanitized.NewRunner()->Run(*tests[i]));
        if (run.verdict == Verdict::kRE)
          faults[i] = CauseText(CrashHints(run.execution.errors, FileOf(source)), run.execution);
        if (run.verdict == Verdict::kRE) is_found = true;
        return absl::OkStatus();
      });
  const auto first = std::ranges::find_if(faults, std::not_fn(&std::string::empty));
  if (first == faults.end()) return status;
  const ProblemTest& test = *tests[first - faults.begin()];
  ASSIGN_OR_RETURN(std::string input, test.input.Read());
  package.undefined_solutions.insert(path);
  package.log.Add({{.kind = kAcceptedWrong,
                    .message = Sentence(Cat("On the test ", test.name, ", the accepted solution ",
                                            path, " has undefined behaviour", *first)),
                    .input = std::move(input),
                    .test = test.name,
                    .command = package.Command("judge", ShellWord(path) + " --sanitize")}});
  return absl::OkStatus();
}

}  // namespace

absl::Status CompareAcceptedSolutions(AuditedPackage& package, absl::Time enough) {
  package.NameThoseThatCannotRun(Verdict::kAC);
  std::vector<const JurySubmission*> solutions = NotKnownWrong(package);
  if (solutions.size() < (package.problem.interactor_decides() ? 1 : 2)) {
    package.log.LeftOut("there are not two right solutions to compare");
    return absl::OkStatus();
  }
  const absl::Duration time = enough - absl::Now();
  ASSIGN_OR_RETURN(const Jury* jury, package.PrepareToHunt(enough));
  if (!jury->checks_new_outputs()) {
    package.log.LeftOut("no answers were compared, since " + package.why_no_answers);
    return absl::OkStatus();
  }
  // The others are held against the first, and the last hunt tries that too.
  if (!jury->interactor_decides)
    std::erase_if(solutions, [&](const JurySubmission* one) {
      return PathOf(one) == jury->solutions[0]->path;
    });
  return HuntEach(package, solutions, HuntGoal::kWrongAnswer, kShortestComparison,
                  absl::Now() + time,
                  jury->interactor_decides ? "tried on new inputs"
                                           : Cat("compared with ", jury->solutions[0]->name()));
}

absl::Status SanitizeAcceptedSolutions(AuditedPackage& package, absl::Time /*enough*/) {
  const int64_t limit = package.problem.rules.limits.time_ms;
  size_t done = 0;
  absl::Status status;
  for (const JurySubmission* solution : NotKnownWrong(package)) {
    if (absl::IsCancelled(status) || solution->program.submission.language->sanitize.empty())
      continue;
    status = package.WithProgram(
        *solution, limit != 0 ? limit : kAssumedTimeLimitMs,
        [&](const Program& program, const ProgramSource& source) -> absl::Status {
          const WithOtherBuilds builds(program, source, package.task.toolchain());
          ASSIGN_OR_RETURN(const Program* sanitized, builds.As(BuildKind::kSanitized));
          return FindUndefinedBehaviour(package, PathOf(solution), *sanitized, source);
        });
    done += status.ok() ? 1 : 0;
    if (!status.ok() && !absl::IsCancelled(status))
      package.log.WasHindered(Cat(PathOf(solution), " was not run under sanitizers: ",
                                  MessageOf(std::exchange(status, {}))));
  }
  if (done > 0) package.log.Did(Cat(Count(done, "solution"), " run on the tests under sanitizers"));
  return status;
}

absl::Status HuntAcceptedSolutions(AuditedPackage& package, absl::Time enough) {
  std::vector<const JurySubmission*> solutions = NotKnownWrong(package);
  if (solutions.empty()) package.log.LeftOut("there is no right solution left to hunt");
  if (solutions.empty()) return absl::OkStatus();
  RETURN_IF_ERROR(package.PrepareToHunt(absl::Now() + (enough - absl::Now()) / 3).status());
  // The slowest on the tests is the likeliest to be too slow.
  SortBy(solutions, [&](const JurySubmission* one) {
    const auto& times = package.log.result.times;
    const auto timed = std::ranges::find(times, PathOf(one), &SolutionTime::path);
    return timed != times.end() ? -timed->time_ms : 0;
  });
  return HuntEach(package, solutions, HuntGoal::kAnyFailure, kShortestSearch, enough,
                  "searched for slow inputs");
}

}  // namespace crosscheck
