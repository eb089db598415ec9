#include "task/program.h"

#include "absl/cleanup/cleanup.h"

namespace crosscheck {

absl::StatusOr<TestRun> RunTest(ProgramRunner& runner, Checker& checker, const Test& test,
                                const WarmRun* warm) {
  checker.submission = runner.sources();
  const absl::Cleanup forget = [&] { checker.submission = nullptr; };
  const auto check = [&](const std::string& output) {
    return test.has_answer ? checker.Check(test, output) : Ruling{.was_checked = false};
  };
  if (warm != nullptr && warm->succeeded && !warm->worth_measuring) {
    absl::StatusOr<Ruling> ruling = check(warm->output);
    if (ruling.ok() && ruling->accepted) return TestRun{.ruling = *std::move(ruling)};
  }
  ASSIGN_OR_RETURN(ProgramRun run, runner.Run(test));
  TestRun result = {run.verdict, std::move(run.execution), run.ruling.value_or(Ruling()),
                    std::move(run.dialogue)};
  // The right output may be as long.
  if (result.verdict == Verdict::kOLE && !test.has_answer) result.verdict = Verdict::kAC;
  if (result.verdict != Verdict::kAC || run.ruling) return result;
  ASSIGN_OR_RETURN(Ruling ruling, check(result.execution.output));
  if (!ruling.accepted) result.verdict = run.if_wrong;
  if (ruling.accepted && warm != nullptr && (!warm->succeeded || !warm->worth_measuring))
    runner.DistrustWarm();
  if (ruling.accepted || run.if_wrong == Verdict::kWA) result.ruling = std::move(ruling);
  return result;
}

}  // namespace crosscheck
