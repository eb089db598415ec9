#include "judge/grade.h"

#include "base/display.h"
#include "base/interrupt.h"
#include "harness/finding.h"
#include "judge/diagnose.h"
#include "judge/dialects.h"
#include "judge/failure_text.h"
#include "judge/limits.h"
#include "judge/minimise.h"
#include "judge/recount.h"
#include "judge/wrong_squares.h"
#include "problems/reader.h"

namespace crosscheck {
namespace {

absl::StatusOr<Attempt> TryCounterexample(const Candidate& candidate, const Graded& graded) {
  ASSIGN_OR_RETURN(Batch batch, ReadBatch(candidate.subject, "", graded.counterexample->input));
  return Examiner(candidate).Try(Prepare(candidate.subject, std::move(batch)));
}

// A crash in one dialect may only be its lack of a library, which hides the real verdict.
bool GetsFurther(const Attempt& attempt, const Graded& graded) {
  return attempt.verdict == Verdict::kAC ||
         (graded.verdict == Verdict::kRE &&
          (attempt.verdict != Verdict::kRE ||
           TellingLine(attempt.run.errors) != TellingLine(graded.details)));
}

absl::Status PointToNamedFiles(Candidate candidate, std::string_view source, Graded& graded) {
  const std::vector<NamedFiles> guesses = GuessNamedFiles(source);
  if (guesses.empty() || graded.reruns_failed < graded.reruns) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Attempt before, TryCounterexample(candidate, graded));
  for (const NamedFiles& guess : guesses) {
    candidate.files = {&guess, 1};
    ASSIGN_OR_RETURN(const Attempt after, TryCounterexample(candidate, graded));
    if (after.verdict == before.verdict && after.run.output == before.run.output) continue;
    graded.diagnosis = "named-files";
    graded.message = Cat("It uses files in place of standard input and output. If the contest ",
                         "has them, judge with --files ", guess.input, ",", guess.output, ".");
    graded.details.clear();
    break;
  }
  return absl::OkStatus();
}

absl::Status BuildAndExamine(const Subject& subject, const Submission& submission, Builder& builder,
                             const GradeOptions& options, const Examination& examine,
                             Graded& graded) {
  const Language& language = *submission.language;
  ASSIGN_OR_RETURN(const std::string bytes, ReadSource(submission.file));
  Source source = {SourceText(language, bytes)};
  size_t size = bytes.size();
  for (const auto& [name, file] : submission.beside) {
    ASSIGN_OR_RETURN(const std::string more, ReadSource(file));
    if ((size += more.size()) <= kMaxSourceBytes) source.beside[name] = SourceText(language, more);
  }
  if (size > kMaxSourceBytes) {
    DescribeCompileError(
        {Cat("The source is larger than the limit of ", kMaxSourceBytes >> 20, " MiB.")}, "?",
        graded);
    return absl::OkStatus();
  }
  const auto candidate_for = [&](const DialectBuild& build) {
    return Candidate{subject,         language,       builder.sandbox(),
                     build.built.job, options.domain, options.ignore_case,
                     options.files};
  };
  DialectSearch search(builder, language, source, options.limits);
  ASSIGN_OR_RETURN(DialectBuild build, search.First());
  if (build.built.compile_error.empty()) {
    RETURN_IF_ERROR(examine(candidate_for(build), graded));
  } else {
    DescribeCompileError(build.built, source.text, graded);
  }
  while (graded.counterexample && !Interrupted()) {
    ASSIGN_OR_RETURN(std::optional<DialectBuild> other, search.Next(graded.verdict));
    if (!other) {
      RETURN_IF_ERROR(PointToNamedFiles(candidate_for(build), source.text, graded));
      break;
    }
    ASSIGN_OR_RETURN(const Attempt attempt, TryCounterexample(candidate_for(*other), graded));
    if (!GetsFurther(attempt, graded)) continue;
    build = *std::move(other);
    graded = {.path = graded.path, .language = graded.language};
    RETURN_IF_ERROR(examine(candidate_for(build), graded));
  }
  graded.dialect = Printable(build.name);
  if (!build.is_usual) Append(graded.message, " The dialect is ", graded.dialect, ".");
  if (graded.verdict != Verdict::kCE && graded.verdict != Verdict::kRE) return absl::OkStatus();
  ExcuseForeignDialect(source.text, graded);
  return builder.SelfTest(language);
}

std::string Extent(const Subject& subject, const Graded& graded) {
  return Count(graded.cases, subject.enumerable() ? "position" : "generated board");
}

std::optional<size_t> BlamedCase(const Minimised& smallest) {
  if (smallest.attempt.verdict == Verdict::kWA) return smallest.attempt.FirstWrongCase();
  return smallest.input.batch.size() == 1 ? std::optional<size_t>(0) : std::nullopt;
}

std::string HowMuchIsWrong(const Subject& subject, const Graded& graded, Counted counted,
                           const SuiteOutcome& outcome) {
  if (counted == Counted::kOnlyTogether) return "wrong only with several cases in one input";
  std::string summary = Cat("wrong on ", counted == Counted::kInPart ? "at least " : "",
                            WithCommas(graded.wrong), " of ", Extent(subject, graded));
  if (outcome.stopper)
    Append(summary, ", until ", NameOf(outcome.stopper->attempt.verdict), " cut the count short");
  return summary;
}

void AddCaveats(const Minimised& smallest, const GradeOptions& options, Graded& graded) {
  if (smallest.reruns_failed < smallest.reruns) {
    Append(graded.message, " It fails only now and then: in ", smallest.reruns_failed, " of ",
           Count(smallest.reruns, "rerun"), " of this input.");
  } else if (smallest.needs_both_cases) {
    Append(graded.message, " Each of these two cases passes alone.");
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
  SuiteOutcome recounted = outcome;
  ASSIGN_OR_RETURN(const Counted counted, Recount(candidate, suite, recounted));
  if (graded.cases == 0) return CannotWork("no case was run");
  if (!outcome.first_failure) {
    graded.verdict = Verdict::kAC;
    graded.summary = Cat(graded.exhaustive ? "all " : "", Extent(subject, graded));
    graded.message = Cat("Right on ", graded.summary, ".");
    return absl::OkStatus();
  }

  ASSIGN_OR_RETURN(const Minimised smallest,
                   Minimise(candidate, suite, *outcome.first_failure, recounted.wrong_positions,
                            options.shrink_time));
  graded.verdict = smallest.attempt.verdict;
  graded.wrong = recounted.wrong_positions.size() + recounted.miscased;
  graded.reruns = smallest.reruns;
  graded.reruns_failed = smallest.reruns_failed;
  graded.counterexample = MakeCounterexample(subject, smallest.input.batch,
                                             smallest.attempt.run.output, BlamedCase(smallest));
  if (graded.verdict == Verdict::kWA) {
    Diagnosis diagnosis =
        DiagnoseWrongAnswer(subject, suite, recounted, mistake, smallest.input, smallest.attempt);
    graded.diagnosis = std::move(diagnosis.id);
    graded.message = std::move(diagnosis.message);
    graded.summary = HowMuchIsWrong(subject, graded, counted, outcome);
    const auto squares = CompareSquares(smallest.input.expected, smallest.attempt.run.output);
    if (squares && smallest.input.batch.size() == 1) MarkOnBoard(*squares, *graded.counterexample);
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
