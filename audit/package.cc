#include "audit/package.h"

#include "absl/time/clock.h"
#include "base/display.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "packages/expectation.h"

namespace crosscheck {

absl::StatusOr<std::vector<std::string>> ExamplesAmong(
    const std::vector<const ProblemTest*>& tests) {
  const std::vector<Test> inputs =
      Mapped(tests, [](const ProblemTest* test) { return Test{test->name, test->input}; });
  std::vector<std::string> texts;
  for (const Test* test : ChooseExamples(inputs)) {
    ASSIGN_OR_RETURN(texts.emplace_back(), test->input.Read());
  }
  return texts;
}

absl::Status AuditedPackage::Prepare() {
  RETURN_IF_ERROR(problem.CheckComplete());
  task.jury().BuildAhead(true);
  RETURN_IF_ERROR(task.Prepare());
  ASSIGN_OR_RETURN(examples, ExamplesAmong(TestsBySize()));
  RETURN_IF_ERROR(ReadStatement());
  trusts_statement = stated && stated->unread.empty() && !problem.input_format;
  if (!problem.input_format) return absl::OkStatus();
  stated = {*problem.input_format};
  for (const inputs::Constraint& constraint : inputs::ConstraintsOf(stated->format))
    stated->constraints.push_back({constraint});
  return absl::OkStatus();
}

absl::Status AuditedPackage::ReadStatement() {
  if (!problem.statement) return absl::OkStatus();
  if (const auto document = problem.statement->Read(); document.ok())
    terms = statement::JudgingTermsOf(*document);
  ASSIGN_OR_RETURN(stated, ReadStatedInput(*problem.statement, examples));
  if (!stated || !stated->was_broken_by_example) return absl::OkStatus();
  // If the samples keep the rule, a secret test may well be the one at fault.
  std::vector<const ProblemTest*> samples;
  for (const ProblemTest& test : problem.data.tests) {
    if (test.is_sample) samples.push_back(&test);
  }
  ASSIGN_OR_RETURN(const std::vector<std::string> texts, ExamplesAmong(samples));
  const std::optional<StatedInput> other =
      ReadStatedInput(*problem.statement, texts).value_or(std::nullopt);
  if (other && !other->was_broken_by_example && other->format.root == stated->format.root)
    stated = other;
  return absl::OkStatus();
}

std::string AuditedPackage::Command(std::string_view word, std::string_view rest) const {
  const std::string path = problem.folder.shown_root;
  const bool is_plain = path.find_first_of("/.") != std::string::npos && !path.starts_with('-');
  // A bare word may be a built-in problem's name.
  return Cat("crosscheck ", word, " ", ShellWord(is_plain ? path : "./" + path),
             rest.empty() ? "" : " ", rest,
             IsOneOf(word, Words("check validate")) ? "" : options.flags);
}

std::string AuditedPackage::AuditCommand(std::string_view check) const {
  return Command("audit",
                 Cat("--only ", check, options.seed == 1 ? "" : Cat(" --seed ", options.seed)));
}

absl::StatusOr<std::vector<ValidatedTests>> AuditedPackage::TestsByValidators() {
  std::vector<ValidatedTests> all;
  for (const ProblemTest& test : problem.data.tests) {
    const auto same = std::ranges::find_if(all, [&](const ValidatedTests& known) {
      return known.tests[0]->settings->input_validators == test.settings->input_validators &&
             known.tests[0]->arguments == test.arguments;
    });
    if (same != all.end()) {
      std::rotate(same, same + 1, all.end());
    } else {
      ASSIGN_OR_RETURN(all.emplace_back().validators, task.jury().ValidatorsFor(&test));
      all.back().validators.format = nullptr;
    }
    all.back().tests.push_back(&test);
  }
  return all;
}

absl::StatusOr<TestRanges> AuditedPackage::RangesIn(const inputs::Format& format) const {
  TestRanges ranges(problem.data.tests.size());
  RETURN_IF_ERROR(TryEach(ranges.size(), options.jobs, [&](size_t i, int) -> absl::Status {
    const Contents& input = problem.data.tests[i].input;
    if (input.size() > kMaxFormattedInputBytes) return absl::OkStatus();
    ASSIGN_OR_RETURN(const std::string text, input.Read());
    ranges[i] = inputs::RangesIn(format, text);
    return absl::OkStatus();
  }));
  return ranges;
}

absl::StatusOr<Jury*> AuditedPackage::JuryOfNewInputs(bool with_wrong_solutions) {
  ASSIGN_OR_RETURN(Jury* const jury, task.jury().ForNewInputs());
  if (!solutions_) {
    absl::Status tried = jury->TryOutputsAsAnswers();
    if (absl::IsCancelled(tried)) return tried;
    why_no_answers = MessageOf(tried);
    solutions_ = tried.ok() ? jury->solutions : std::vector<const JuryProgram*>();
  }
  jury->solutions = *solutions_;
  std::erase_if(jury->solutions, [&](const JuryProgram* one) {
    return !with_wrong_solutions && wrong_solutions.contains(one->path);
  });
  jury->solutions_are_audited = true;
  if (trusts_statement) jury->validators.format = &stated->format;
  return jury;
}

absl::StatusOr<Jury*> AuditedPackage::PrepareToHunt(absl::Time enough) {
  if (problem.rules.limits.time_ms == 0) {
    const Deadline of_measuring(enough);
    knows_time_limit = task.Limits().ok();
    if (!knows_time_limit) task.AssumeTimeLimit(kAssumedTimeLimitMs);
  }
  ASSIGN_OR_RETURN(Jury* const jury, JuryOfNewInputs());
  RETURN_IF_ERROR(
      jury->Learn(std::min(kLongestLearning, std::max(absl::Seconds(1), enough - absl::Now())))
          .status());
  return jury;
}

absl::Status AuditedPackage::WithProgram(
    const JurySubmission& submission, int64_t ms,
    const std::function<absl::Status(const Program&, const ProgramSource&)>& use) {
  SubmissionRules rules = problem.rules;
  rules.limits.time_ms = ms;
  ASSIGN_OR_RETURN(rules.input_output, task.jury().input_output());
  absl::Status status = CannotWork(submission.program.submission.path, " cannot be built");
  const auto graded =
      GradeSubmission(submission.program.submission, task.toolchain().builder(), rules, {},
                      [&](const Program& program, const ProgramSource& source, Graded& /*graded*/) {
                        status = use(program, source);
                        return Reproducer();
                      });
  return graded ? status : InterruptedError();
}

void AuditedPackage::NameThoseThatCannotRun(Verdict verdict) {
  for (const JurySubmission& one : problem.submissions) {
    if (!one.program.cannot_run.empty() && ExpectedVerdicts(one) == std::vector{verdict})
      log.LeftOut(Cat(one.program.submission.path, " cannot run, since ", one.program.cannot_run));
  }
}

std::vector<const ProblemTest*> AuditedPackage::TestsBySize() const {
  std::vector<const ProblemTest*> tests =
      Mapped(problem.data.tests, [](const ProblemTest& test) { return &test; });
  SortBy(tests, [](const ProblemTest* test) { return test->input.size(); });
  return tests;
}

std::vector<const JurySubmission*> AuditedPackage::Accepted() const {
  std::vector<const JurySubmission*> accepted;
  for (const JurySubmission& submission : problem.submissions) {
    if (IsMeantToBeRight(submission)) accepted.push_back(&submission);
  }
  return accepted;
}

}  // namespace crosscheck
