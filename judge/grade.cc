#include "judge/grade.h"

#include "base/display.h"
#include "harness/finding.h"
#include "judge/diagnose.h"
#include "judge/failure_text.h"
#include "judge/limits.h"
#include "judge/minimise.h"

namespace crosscheck {
namespace {

absl::Status BuildAndExamine(const Subject& subject, const Submission& submission, Builder& builder,
                             const GradeOptions& options, const Examination& examine,
                             Graded& graded) {
  const Language& language = *submission.language;
  ASSIGN_OR_RETURN(const std::string bytes, ReadSource(submission.file));
  if (bytes.size() > kMaxSourceBytes) {
    DescribeCompileError(
        {Cat("The source is larger than the limit of ", kMaxSourceBytes >> 20, " MiB.")}, "?",
        graded);
    return absl::OkStatus();
  }
  const std::string source = PlainText(bytes);
  ASSIGN_OR_RETURN(const Built built, builder.Build(language, source, options.limits));
  if (built.compile_error.empty()) {
    RETURN_IF_ERROR(examine(
        {subject, language, builder.sandbox(), built.job, options.domain, options.ignore_case},
        graded));
  } else {
    DescribeCompileError(built, source, graded);
  }
  return graded.verdict == Verdict::kCE || graded.verdict == Verdict::kRE
             ? builder.SelfTest(language)
             : absl::OkStatus();
}

std::string Extent(const Subject& subject, const Graded& graded) {
  return Count(graded.cases, subject.enumerable() ? "position" : "generated board");
}

std::optional<size_t> BlamedCase(const Minimised& smallest) {
  if (smallest.attempt.verdict == Verdict::kWA) return smallest.attempt.FirstWrongCase();
  return smallest.input.batch.size() == 1 ? std::optional<size_t>(0) : std::nullopt;
}

void AddCaveats(const Minimised& smallest, const GradeOptions& options, Graded& graded) {
  if (smallest.reruns_failed < smallest.reruns) {
    Append(graded.message, " It fails only now and then: in ", smallest.reruns_failed, " of ",
           Count(smallest.reruns, "rerun"), " of this input.");
  } else if (smallest.finished && smallest.input.batch.size() == 2) {
    Append(graded.message,
           " Each of these two cases passes alone, so look for something that is not reset between "
           "cases.");
  }
  if (const std::optional<size_t> blamed = BlamedCase(smallest);
      blamed && smallest.input.batch.size() > 2) {
    Append(graded.message, " It takes a longer input: the first fault is in case ",
           WithCommas(*blamed + 1), " of ", WithCommas(smallest.input.batch.size()), " (",
           smallest.attempt.remark.text, ").");
  }
  if (!smallest.finished) {
    Append(graded.message, " Shrinking was cut short (--shrink-time is ",
           absl::FormatDuration(options.shrink_time), "), so a smaller input may fail too.");
  }
}

}  // namespace

std::optional<Graded> Grade(const Subject& subject, const Submission& submission, Builder& builder,
                            const GradeOptions& options, const Examination& examine) {
  const Graded blank = {.path = submission.path, .language = Printable(submission.language->name)};
  Graded graded = blank;
  const absl::Status status =
      BuildAndExamine(subject, submission, builder, options, examine, graded);
  if (status.ok()) return graded;
  if (absl::IsCancelled(status)) return std::nullopt;
  graded = blank;
  graded.summary = "not judged";
  graded.message = Cat("This is not the submission's fault: ", MessageOf(status), ".");
  return graded;
}

void AddUsage(const SuiteOutcome& outcome, Graded& graded) {
  graded.time_ms = std::max(graded.time_ms, (outcome.cpu_us + 999) / 1000);
  graded.memory_kib = std::max(graded.memory_kib, outcome.memory_kib);
}

absl::Status Conclude(const Candidate& candidate, const Suite& suite, const SuiteOutcome& outcome,
                      const KnownMistake* mistake, const GradeOptions& options, Graded& graded) {
  const Subject& subject = candidate.subject;
  if (graded.cases == 0) return CannotWork("no case was run");
  if (!outcome.first_failure) {
    graded.verdict = Verdict::kAC;
    graded.summary = Cat(graded.exhaustive ? "all " : "", Extent(subject, graded));
    graded.message = Cat("Right on ", graded.summary, ".");
    return absl::OkStatus();
  }

  ASSIGN_OR_RETURN(const Minimised smallest,
                   Minimise(candidate, suite, *outcome.first_failure, outcome.wrong_positions,
                            options.shrink_time));
  graded.verdict = smallest.attempt.verdict;
  graded.wrong = outcome.wrong_positions.size() + outcome.miscased;
  graded.reruns = smallest.reruns;
  graded.reruns_failed = smallest.reruns_failed;
  graded.counterexample = MakeCounterexample(subject, smallest.input.batch,
                                             smallest.attempt.run.output, BlamedCase(smallest));
  if (graded.verdict == Verdict::kWA) {
    Diagnosis diagnosis =
        DiagnoseWrongAnswer(subject, suite, outcome, mistake, smallest.input, smallest.attempt);
    graded.diagnosis = std::move(diagnosis.id);
    graded.message = std::move(diagnosis.message);
    graded.summary = Cat("wrong on ", WithCommas(graded.wrong), " of ", Extent(subject, graded));
    if (outcome.stopper)
      Append(graded.message, " A later input gave ", NameOf(outcome.stopper->attempt.verdict),
             ", which ended the count.");
  } else {
    DescribeFailedRun(smallest.attempt, candidate.job.limits, options.limits.memory_mib, graded);
  }
  AddCaveats(smallest, options, graded);
  return absl::OkStatus();
}

}  // namespace crosscheck
