#include "grading/grade_submission.h"

#include "base/display.h"
#include "grading/failure_causes.h"
#include "run/error_line.h"
#include "toolchain/dialects.h"
#include "toolchain/source_names.h"

namespace crosscheck {
namespace {

constexpr int kHashSeedsTried = 12;
constexpr std::string_view kHashSeed = "PYTHONHASHSEED=";

Graded Blank(const Submission& submission) {
  return {.path = submission.path, .language = Printable(submission.language->name)};
}

absl::StatusOr<TestRun> TryCounterexample(const Program& program, const Reproducer& reproducer) {
  return TestOfSet{reproducer.failure().test, reproducer.tests}.RunFresh(program);
}

// A crash in one dialect may only be its lack of a library, which hides the real verdict.
bool GetsFurther(const TestRun& after, const TestRun& before) {
  return after.verdict == Verdict::kAC ||
         (before.verdict == Verdict::kRE &&
          (after.verdict != Verdict::kRE ||
           TellingLine(after.execution.errors) != TellingLine(before.execution.errors)));
}

absl::Status PointToNamedFiles(SandboxedProgram program, std::string_view source,
                               const Reproducer& reproducer, Graded& graded) {
  const TestRun& before = reproducer.failure().run;
  if (graded.reruns_failed < graded.reruns || before.verdict == Verdict::kOLE || before.dialogue)
    return absl::OkStatus();
  for (const NamedFiles& guess : GuessNamedFiles(source)) {
    program.input_output.named_files = {guess};
    ASSIGN_OR_RETURN(const TestRun after, TryCounterexample(program, reproducer));
    if (after.verdict == before.verdict &&
        (after.verdict != Verdict::kWA || after.execution.output == before.execution.output))
      continue;
    graded.diagnosis = "named-files";
    graded.grounds.named_files = guess;
    graded.details.clear();
    break;
  }
  return absl::OkStatus();
}

absl::Status Save(const FailedTest& shown, const Graded& graded, const fs::path& folder) {
  ASSIGN_OR_RETURN(const std::string name,
                   SaveTest(shown.test, fs::path(graded.path).stem().native(), folder));
  return graded.counterexample->cut && shown.test.has_answer
             ? WriteAtomically(name + ".got", shown.run.execution.output)
             : absl::OkStatus();
}

class Grader {
 public:
  Grader(const Submission& submission, Source source, Builder& builder,
         const SubmissionRules& rules, const GradingOptions& options, const GradeProgram& grade)
      : submission_(submission),
        as_given_{*submission.language, std::move(source), rules.limits, rules.input_output},
        builder_(builder),
        rules_(rules),
        options_(options),
        grade_(grade),
        dialects_(builder, *submission.language, source_, rules.limits),
        graded_(Blank(submission)) {
    Extend(as_given_.input_output.named_files, options.named_files);
  }

  absl::StatusOr<Graded> Run() {
    ASSIGN_OR_RETURN(build_, dialects_.First());
    if (build_.built.compile_error.empty()) {
      ASSIGN_OR_RETURN(reproducer_, grade_(ProgramOf(build_), SourceOf(build_), graded_));
      if (const absl::Status status = LookForCause(); !absl::IsCancelled(status))
        RETURN_IF_ERROR(status);
    } else {
      NoteCompileError(build_, graded_);
    }
    graded_.dialect = Printable(build_.name);
    graded_.grounds.unusual_dialect = !build_.is_usual;
    graded_.grounds.earlier_dialects = earlier_;
    RETURN_IF_ERROR(SaveInput());
    if (graded_.verdict == Verdict::kCE || graded_.verdict == Verdict::kRE) {
      // After Ctrl-C, a crash that was seen is still worth having.
      const absl::Status tools = builder_.SelfTest(*submission_.language);
      if (!absl::IsCancelled(tools) || !reproducer_.shown) RETURN_IF_ERROR(tools);
    }
    ExcuseForeignDialect(source_.text, graded_);
    if (graded_.verdict == Verdict::kCE)
      graded_.details =
          PrintableLines(WithOwnFileName(graded_.details, build_.language, build_.source));
    if (options_.afterwards && reproducer_.tests)
      options_.afterwards(SourceOf(build_), reproducer_, graded_);
    if (graded_.counterexample && graded_.verdict != Verdict::kError &&
        (!graded_.counterexample->validated || graded_.grounds.is_only_undefined_behaviour))
      graded_.verdict = Verdict::kSuspect;
    return graded_;
  }

 private:
  ProgramSource SourceOf(const DialectBuild& build) const {
    return {build.language, build.source, rules_.limits, as_given_.input_output};
  }

  absl::Status SaveInput() {
    if (options_.save.empty()) return absl::OkStatus();
    if (reproducer_.shown) return Save(*reproducer_.shown, graded_, options_.save);
    if (!options_.saves_slowest || !reproducer_.slowest) return absl::OkStatus();
    ASSIGN_OR_RETURN(
        const std::string name,
        SaveTest(reproducer_.slowest->test, fs::path(graded_.path).stem().native(), options_.save));
    graded_.grounds.slowest_saved_as = Printable(name + ".in");
    return absl::OkStatus();
  }

  SandboxedProgram ProgramOf(const DialectBuild& build) const {
    return crosscheck::ProgramOf(as_given_, build.built, builder_.sandbox());
  }

  // A dialect may order a set differently, and so pass by luck. Luck does not last over many runs
  // and hash seeds, and the seeds are fixed, so that equal sources get equal verdicts.
  absl::StatusOr<bool> AlwaysGetsFurther(const DialectBuild& other) const {
    const TestRun& before = reproducer_.failure().run;
    const bool over_a_limit = before.verdict == Verdict::kTLE || before.verdict == Verdict::kMLE;
    for (int seed = 0; seed < (over_a_limit ? 1 : kHashSeedsTried); ++seed) {
      Built seeded = {.job = other.built.job};
      for (std::string& variable : seeded.job.environment) {
        if (variable.starts_with(kHashSeed)) variable = Cat(kHashSeed, seed);
      }
      ASSIGN_OR_RETURN(
          const TestRun run,
          TryCounterexample(crosscheck::ProgramOf(as_given_, seeded, builder_.sandbox()),
                            reproducer_));
      if (!GetsFurther(run, before)) return false;
    }
    return true;
  }

  // A failure may come from the dialect that was tried, or from files that were not there.
  absl::Status LookForCause() {
    while (reproducer_.shown && graded_.verdict != Verdict::kError &&
           !graded_.grounds.is_only_undefined_behaviour) {
      // What fails only now and then could pass another dialect by luck.
      if (graded_.reruns_failed < graded_.reruns && graded_.verdict != Verdict::kTLE) break;
      ASSIGN_OR_RETURN(std::optional<DialectBuild> other, dialects_.Next(graded_.verdict));
      if (!other) return PointToNamedFiles(ProgramOf(build_), source_.text, reproducer_, graded_);
      ASSIGN_OR_RETURN(const bool helps, AlwaysGetsFurther(*other));
      if (!helps) continue;
      Graded graded = Blank(submission_);
      ASSIGN_OR_RETURN(Reproducer reproducer, grade_(ProgramOf(*other), SourceOf(*other), graded));
      // When both fail, the usual dialect's failure stands, unless that was a crash.
      const auto points = [](const Graded& one) { return std::pair(one.tests_passed, one.score); };
      const bool better = points(graded) > points(graded_) ||
                          (points(graded) == points(graded_) && graded_.verdict == Verdict::kRE);
      if (reproducer.shown && !better) continue;
      earlier_.emplace_back(Printable(build_.name), graded_.verdict);
      build_ = *std::move(other);
      reproducer_ = std::move(reproducer);
      graded_ = std::move(graded);
    }
    return absl::OkStatus();
  }

  const Submission& submission_;
  ProgramSource as_given_;
  const Source& source_ = as_given_.source;
  Builder& builder_;
  const SubmissionRules& rules_;
  const GradingOptions& options_;
  const GradeProgram& grade_;
  DialectSearch dialects_;
  DialectBuild build_;
  Reproducer reproducer_;
  Graded graded_;
  std::vector<std::pair<std::string, Verdict>> earlier_;  // The dialects that ran before.
};

absl::StatusOr<Graded> Grade(const Submission& submission, Builder& builder,
                             const SubmissionRules& rules, const GradingOptions& options,
                             const GradeProgram& grade) {
  const auto refuse = [&](Refused why) {
    Graded graded = Blank(submission);
    graded.verdict = Verdict::kCE;
    graded.grounds.outcome = std::move(why);
    return graded;
  };
  if (!rules.languages.empty() && !IsOneOf(submission.language->name, rules.languages))
    return refuse({.languages = rules.languages});
  ASSIGN_OR_RETURN(std::optional<Source> source, LoadSource(submission, rules));
  if (source) return Grader(submission, *std::move(source), builder, rules, options, grade).Run();
  return refuse({.max_source_bytes = rules.max_source_bytes});
}

}  // namespace

std::optional<Graded> GradeSubmission(const Submission& submission, Builder& builder,
                                      const SubmissionRules& rules, const GradingOptions& options,
                                      const GradeProgram& grade) {
  absl::StatusOr<Graded> graded = Grade(submission, builder, rules, options, grade);
  if (absl::IsCancelled(graded.status())) return std::nullopt;
  if (!graded.ok()) return ErrorResult(submission, graded.status());
  if (rules.scored && graded->verdict == Verdict::kCE) graded->score = 0;
  return *std::move(graded);
}

// Named by the input too, so that none replaces another.
absl::StatusOr<std::string> SaveTest(const Test& test, std::string_view stem,
                                     const fs::path& folder) {
  std::string name = Cat(folder / stem.substr(0, 100), "-", test.input.Digest().substr(0, 8));
  RETURN_IF_ERROR(test.input.SaveAs(name + ".in"));
  if (test.has_answer) RETURN_IF_ERROR(test.answer.SaveAs(name + ".ans"));
  return name;
}

Graded ErrorResult(const Submission& submission, const absl::Status& cause) {
  Graded graded = Blank(submission);
  // Further lines are a compiler's.
  const std::string text = MessageOf(cause);
  const size_t end = std::min(text.find('\n'), text.size());
  graded.grounds.outcome = NotGraded{text.substr(0, end)};
  graded.details = Trim(std::string_view(text).substr(end));
  return graded;
}

}  // namespace crosscheck
