#include "judge/judging.h"

#include "base/display.h"
#include "base/sha256.h"
#include "judge/class_run.h"
#include "judge/folder_programs.h"

namespace crosscheck {
namespace {

absl::StatusOr<const Language*> ForcedLanguage(const Languages& languages,
                                               const std::string& name) {
  if (name.empty()) return nullptr;
  std::vector<std::string> names;
  for (const Language& language : languages) {
    if (Lower(language.name) == Lower(name)) return &language;
    names.push_back(language.name);
  }
  return BadInput("unknown language ", Quoted(name), "; the languages are ", ListInWords(names));
}

// What belongs to no submission is reported once, by the first shard.
JudgeResult BlankResult(const Task& task, Workshop& workshop, Discovery& found, Shard shard) {
  JudgeResult result = {
      .problem = Printable(task.name()),
      .sandboxed = workshop.builder().sandbox().confinement() != Confinement::kNone};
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
absl::StatusOr<JudgeResult> NobodyJudged(const std::vector<Submission>& submissions,
                                         const absl::Status& cause, JudgeResult result) {
  if (absl::IsInvalidArgument(cause)) return cause;
  for (const Submission& submission : submissions) {
    AddResult(submission,
              absl::IsCancelled(cause) ? std::nullopt : std::optional(NotJudged(submission, cause)),
              result);
  }
  return result;
}

}  // namespace

absl::StatusOr<Discovery> FindSubmissions(const std::vector<std::string>& paths,
                                          const Workshop& workshop, const JudgingOptions& options) {
  ASSIGN_OR_RETURN(const Language* forced, ForcedLanguage(workshop.languages(), options.language));
  ASSIGN_OR_RETURN(Discovery found, Discover(paths, workshop.languages(), forced, workshop.work(),
                                             options.archive_encoding));
  JoinFolderPrograms(paths, found);
  if (!found.submissions.empty()) return found;
  std::string skipped;
  for (const Skipped& file : found.skipped) Append(skipped, "\n  ", file.path, ": ", file.reason);
  return BadInput("no submission in ", ListInWords(found.empty_paths), Head(skipped, 20, 4000));
}

std::string DigestOf(const std::vector<Submission>& submissions) {
  std::string all;
  for (const Submission& submission : submissions) {
    Append(all, submission.path, "\n", Contents{.file = submission.file}.Digest());
    for (const auto& [name, file] : submission.beside) all += Contents{.file = file}.Digest();
  }
  return Sha256(all);
}

absl::StatusOr<JudgeResult> JudgeClass(Task& task, Workshop& workshop, Discovery found,
                                       const JudgingOptions& options) {
  JudgeResult result = BlankResult(task, workshop, found, options.shard);
  std::vector<Submission> ours;
  for (size_t i = 0; i < found.submissions.size(); ++i) {
    if (options.shard.Owns(i)) ours.push_back(found.submissions[i]);
  }
  const absl::StatusOr<SubmissionRules> rules = task.Limits();
  absl::StatusOr<Plan> plan = rules.ok() ? task.MakePlan() : rules.status();
  if (!plan.ok()) return NobodyJudged(ours, plan.status(), std::move(result));
  result.jury_tests = plan->jury_tests;
  if (options.shard.index == 1) {
    result.test_files = std::move(plan->remarks);
    std::ranges::move(plan->warnings, std::back_inserter(result.warnings));
  }

  std::vector<Entrant> entrants;
  entrants.reserve(ours.size());
  for (const Submission& submission : ours) entrants.push_back({submission, plan->tests});
  std::vector<std::optional<Graded>> graded =
      GradeAll(entrants, workshop.builder(), *rules, options.grading, options.jobs);
  for (size_t i = 0; i < ours.size(); ++i) AddResult(ours[i], std::move(graded[i]), result);
  return result;
}

absl::StatusOr<JudgeResult> StressOne(Task& task, Workshop& workshop, Discovery found,
                                      const JudgingOptions& options, absl::Duration time) {
  if (found.submissions.size() > 1) {
    return BadInput("there are ", Count(found.submissions.size(), "submission"), ", such as ",
                    found.submissions.front().path, ", and stress takes one");
  }
  JudgeResult result = BlankResult(task, workshop, found, options.shard);
  const HuntOptions hunting = {options.shard, found.submissions.front().file};
  const absl::Status huntable = task.NewHunt(hunting).status();
  const absl::StatusOr<SubmissionRules> rules = huntable.ok() ? task.Limits() : huntable;
  if (!rules.ok()) return NobodyJudged(found.submissions, rules.status(), std::move(result));
  SpareJobs spare = options.jobs - 1;
  const auto examine = [&](const Program& program, Graded& graded) -> absl::StatusOr<Examined> {
    // Each dialect meets the same tests.
    ASSIGN_OR_RETURN(const std::shared_ptr<Hunt> hunt, task.NewHunt(hunting));
    return ExamineOnHunt(program, *hunt, time, spare, options.grading, graded);
  };
  const Submission& submission = found.submissions.front();
  AddResult(submission,
            GradeSubmission(submission, workshop.builder(), *rules, options.grading, examine),
            result);
  return result;
}

}  // namespace crosscheck
