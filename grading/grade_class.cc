#include "grading/grade_class.h"

#include "base/display.h"
#include "base/interrupt.h"
#include "base/progress.h"
#include "grading/all_tests.h"
#include "grading/grade_all.h"
#include "grading/other_builds.h"

namespace crosscheck {
namespace {

// What belongs to no submission is reported once, by the first shard.
JudgeResult BlankResult(const Task& task, Toolchain& toolchain, Discovery& found, Shard shard) {
  JudgeResult result = {
      .problem = Printable(task.name()),
      .sandboxed = toolchain.builder().sandbox().confinement() != Confinement::kNone};
  if (shard.index == 1) {
    result.skipped = std::move(found.skipped);
    result.empty_paths = std::move(found.empty_paths);
    result.warnings = std::move(found.warnings);
  }
  return result;
}

void AddResult(const Submission& submission, std::optional<Graded> graded, JudgeResult& result) {
  if (graded) {
    result.submissions.push_back(*std::move(graded));
  } else {
    result.unjudged.push_back(submission.path);
  }
}

// When the jury's own programs fail, everybody still has a row.
absl::StatusOr<JudgeResult> NobodyGraded(const std::vector<Submission>& submissions,
                                         const absl::Status& cause, JudgeResult result) {
  if (absl::IsInvalidArgument(cause)) return cause;
  for (const Submission& submission : submissions) {
    AddResult(
        submission,
        absl::IsCancelled(cause) ? std::nullopt : std::optional(ErrorResult(submission, cause)),
        result);
  }
  return result;
}

// Takes what it can from the result folder, and adds the rest to it.
std::vector<std::optional<Graded>> GradeWhatIsNew(const std::vector<Submission>& submissions,
                                                  const Plan& plan, const SubmissionRules& rules,
                                                  Toolchain& toolchain, const ClassOptions& options,
                                                  JudgeResult& result) {
  std::vector<std::optional<Graded>> graded(submissions.size());
  std::vector<fs::path> files;
  if (!options.kept.folder.empty()) {
    const ResultFolder folder(options.kept, plan.jury_digest, rules, *plan.tests);
    for (const Submission& submission : submissions) files.push_back(folder.FileFor(submission));
  }
  std::vector<Entry> entries;
  std::vector<size_t> places;
  for (size_t i = 0; i < submissions.size(); ++i) {
    std::optional<Graded> kept = files.empty() ? std::nullopt : options.kept.Find(files[i]);
    // A result does not hold the whole counterexample, which --save needs.
    if (kept && (options.grading.save.empty() || !kept->counterexample)) {
      kept->path = submissions[i].path;
      graded[i] = std::move(kept);
    } else {
      entries.push_back({submissions[i], plan.tests});
      places.push_back(i);
    }
  }
  if (entries.size() < submissions.size()) {
    Progress().Note(Cat(result.problem, ": ", Count(submissions.size() - entries.size(), "result"),
                        " kept in ", Printable(options.kept.folder), ", and ", entries.size(),
                        " to judge"));
  }
  std::once_flag warned;
  const auto on_graded = [&](size_t entry, const Graded& one) {
    // Ctrl-C may have cut the shrinking or the search for a fix short.
    if (!files.empty() && one.verdict != Verdict::kError && !Interrupted()) {
      if (const absl::Status kept = options.kept.Keep(files[places[entry]], one); !kept.ok())
        std::call_once(warned, [&] {
          result.warnings.push_back(Cat("not every result was kept: ", MessageOf(kept)));
        });
    }
    return options.announce || submissions.size() > 1 ? Cat(NameOf(one.verdict), "  ", one.path)
                                                      : "";
  };
  std::vector<std::optional<Graded>> fresh =
      GradeAll(entries, toolchain.builder(), rules, options.grading, options.jobs, on_graded);
  for (size_t i = 0; i < fresh.size(); ++i) graded[places[i]] = std::move(fresh[i]);
  return graded;
}

}  // namespace

absl::StatusOr<JudgeResult> GradeClass(Task& task, Toolchain& toolchain, Discovery found,
                                       const ClassOptions& options) {
  JudgeResult result = BlankResult(task, toolchain, found, options.shard);
  std::vector<Submission> ours;
  for (size_t i = 0; i < found.submissions.size(); ++i) {
    if (options.shard.Owns(i)) ours.push_back(found.submissions[i]);
  }
  const absl::StatusOr<SubmissionRules> rules = task.Limits();
  absl::StatusOr<Plan> plan = rules.ok() ? task.MakePlan() : rules.status();
  if (!plan.ok()) return NobodyGraded(ours, plan.status(), std::move(result));
  result.jury_tests = plan->jury_tests;
  if (options.shard.index == 1) {
    result.test_files = std::move(plan->remarks);
    Extend(result.warnings, std::move(plan->warnings));
  }

  if (options.every_test) plan->tests = RunningEveryTest(plan->tests, plan->jury_tests == 0);
  std::vector<std::optional<Graded>> graded =
      GradeWhatIsNew(ours, *plan, *rules, toolchain, options, result);
  for (size_t i = 0; i < ours.size(); ++i) AddResult(ours[i], std::move(graded[i]), result);
  return result;
}

absl::StatusOr<JudgeResult> StressOne(Task& task, Toolchain& toolchain, Discovery found,
                                      const ClassOptions& options, HuntBudget budget) {
  if (found.submissions.size() > 1) {
    return BadInput("there are ", Count(found.submissions.size(), "submission"), ", such as ",
                    found.submissions.front().path, ", and stress takes one");
  }
  JudgeResult result = BlankResult(task, toolchain, found, options.shard);
  const HuntOptions hunting = {
      .shard = options.shard,
      .source = found.submissions.front().file,
      .goal = options.grading.saves_slowest ? HuntGoal::kSlowest : HuntGoal::kAnyFailure};
  const absl::Status huntable = task.NewHunt(hunting).status();
  const absl::StatusOr<SubmissionRules> rules = huntable.ok() ? task.Limits() : huntable;
  if (!rules.ok()) return NobodyGraded(found.submissions, rules.status(), std::move(result));
  SpareJobs spare = options.jobs - 1;
  std::vector<std::string> warnings;
  const auto grade = [&](const Program& program, const ProgramSource& source,
                         Graded& graded) -> absl::StatusOr<Reproducer> {
    // Each dialect meets the same tests.
    ASSIGN_OR_RETURN(const std::shared_ptr<Hunt> hunt, task.NewHunt(hunting));
    absl::StatusOr<Reproducer> reproducer = GradeOnHunt(
        WithOtherBuilds(program, source, toolchain), *hunt, budget, spare, options.grading, graded);
    warnings = hunt->Warnings();
    return reproducer;
  };
  const Submission& submission = found.submissions.front();
  AddResult(submission,
            GradeSubmission(submission, toolchain.builder(), *rules, options.grading, grade),
            result);
  Extend(result.warnings, std::move(warnings));
  return result;
}

}  // namespace crosscheck
