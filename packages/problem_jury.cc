#include "packages/problem_jury.h"

#include "base/display.h"
#include "base/parallel.h"
#include "packages/expectation.h"

namespace crosscheck {
namespace {

constexpr RunLimits kSolutionLimits = {3000, 2048, 64, true};
constexpr int64_t kShortValidatorMs = 5000;
constexpr uint64_t kLargestTimedInput = 100'000;

// Nothing if it fails one of the tests.
absl::StatusOr<std::optional<int64_t>> TimeOn(std::span<const ProblemTest* const> tests,
                                              const JuryProgram& solution, Checker& checker) {
  int64_t cpu_us = 0;
  checker.submission = &solution.sources;
  for (const ProblemTest* test : tests) {
    Invocation invocation = {test->input, test->arguments};
    solution.StartBeside(test->files, invocation);
    ASSIGN_OR_RETURN(const Execution run, solution.Run(std::move(invocation), TimeLimit::kWhole));
    cpu_us += run.cpu_us;
    if (GaveUp(run)) continue;
    ASSIGN_OR_RETURN(const Ruling ruling,
                     run.Succeeded() ? checker.Check(*test, run.output) : Ruling{false});
    if (!ruling.accepted) return std::nullopt;
  }
  return cpu_us;
}

}  // namespace

absl::StatusOr<const Checkers*> ProblemJury::checkers() {
  const std::lock_guard lock(mutex_);
  if (checkers_) return &*checkers_;
  ASSIGN_OR_RETURN(Checkers built, Checkers::Build(problem_.checkers, builder_));
  const std::vector<ProblemTest>& tests = problem_.data.tests;
  RETURN_IF_ERROR(built.Try(
      tests.size(), [&](size_t i) -> Test { return tests[i]; }, RulesOfOwnTests(problem_)));
  return &checkers_.emplace(std::move(built));
}

absl::StatusOr<Validators> ProblemJury::ValidatorsFor(const ProblemTest* model) {
  const std::lock_guard lock(mutex_);
  const std::vector<ValidatorSource>& sources = problem_.validators;
  if (!validators_) {
    Programs built(sources.size());
    for (size_t i = 0; i < sources.size(); ++i) {
      if (!sources[i].files.cannot_run.empty()) continue;
      ASSIGN_OR_RETURN(built[i], SandboxedJuryProgram::Build(builder_, sources[i],
                                                             {.short_ms = kShortValidatorMs}));
    }
    validators_ = std::move(built);
  }
  Validators validators = {.complete = problem_.validator_faults.empty() &&
                                       !IsOneOf(nullptr, *validators_)};
  if (problem_.input_format) validators.format = &*problem_.input_format;
  for (size_t i = 0; i < sources.size(); ++i) {
    if (!(*validators_)[i]) continue;
    Validator& validator = validators.list.emplace_back(
        Validator{(*validators_)[i].get(), {}, sources[i].valid_codes});
    if (model == nullptr || !sources[i].takes_arguments) continue;
    for (const auto& [name, flags] : model->settings->input_validators) {
      if (sources[i].IsCalled(name)) validator.arguments = flags;
    }
    Extend(validator.arguments, model->arguments);
  }
  return validators;
}

std::vector<TestFileRemark> ProblemJury::RemarksOnValidators() const {
  std::vector<TestFileRemark> remarks = problem_.validator_faults;
  for (const ValidatorSource& source : problem_.validators) {
    const auto& [submission, cannot_run, language] = source.files;
    if (!cannot_run.empty())
      remarks.push_back(
          RemarkOn(submission.path, Cat("this validator did not run, since ", cannot_run), false));
  }
  return remarks;
}

absl::StatusOr<Generator> ProblemJury::generator() {
  const std::lock_guard lock(mutex_);
  if (!generator_) {
    ASSIGN_OR_RETURN(generator_, SandboxedJuryProgram::Build(builder_, *problem_.generator));
  }
  return Generator{generator_.get(), problem_.generator_arguments};
}

void ProblemJury::LeaveOut(const fs::path& source) {
  const std::lock_guard lock(mutex_);
  under_test_ = source;
}

absl::Status ProblemJury::BuildSolutions() {
  if (!problem_.reference) return problem_.data.tests.empty() ? absl::OkStatus() : BuildAccepted();
  ASSIGN_OR_RETURN(solutions_.emplace_back(),
                   SandboxedJuryProgram::Build(builder_, *problem_.reference));
  return absl::OkStatus();
}

absl::Status ProblemJury::BuildAccepted() {
  const std::string under_test = under_test_.empty() ? "" : Contents{.file = under_test_}.Digest();
  std::vector<JurySource> accepted;
  for (const JurySubmission& one : problem_.submissions) {
    if (IsMeantToBeRight(one) &&
        Contents{.file = one.program.submission.file}.Digest() != under_test)
      accepted.push_back({"accepted solution", one.program, kSolutionLimits});
  }
  if (accepted.empty() && !under_test.empty()) return absl::OkStatus();
  if (accepted.empty())
    return BadInput(Printable(problem_.name),
                    " has no accepted solution that can run, so new inputs would have no answers");
  std::vector<absl::StatusOr<std::unique_ptr<SandboxedJuryProgram>>> built(accepted.size());
  for (auto& program : built) program = absl::CancelledError();
  ParallelFor(accepted.size(), jobs_, [&](size_t i) {
    built[i] =
        SandboxedJuryProgram::Build(builder_, accepted[i], {problem_.rules.included, traced_});
  });
  for (size_t i = 0; i < built.size(); ++i) {
    // A campaign promises to hold all of them against one another.
    if (traced_ || absl::IsCancelled(built[i].status())) RETURN_IF_ERROR(built[i].status());
    if (built[i].ok()) {
      solutions_.push_back(*std::move(built[i]));
    } else {
      left_out_.push_back({accepted[i].files.submission.path});
    }
  }
  if (solutions_.empty()) return built.front().status();
  return traced_ ? absl::OkStatus() : RankSolutions();
}

// One that fails the first test, or a larger one, is of no use.
absl::Status ProblemJury::RankSolutions() {
  const std::vector<ProblemTest>& tests = problem_.data.tests;
  const ProblemTest& larger = *std::ranges::max_element(tests, {}, [](const ProblemTest& test) {
    return test.input.size() <= kLargestTimedInput ? test.input.size() : 0;
  });
  std::vector<std::optional<int64_t>> times(solutions_.size());
  RETURN_IF_ERROR(TryEach(solutions_.size(), jobs_, [&](size_t i, int) {
    ASSIGN_OR_RETURN(times[i], TimeOn(std::array{&tests.front(), &larger}, *solutions_[i],
                                      *checkers_->New(RulesOfOwnTests(problem_))));
    return absl::OkStatus();
  }));
  std::multimap<int64_t, std::unique_ptr<SandboxedJuryProgram>> by_time;
  for (size_t i = 0; i < times.size(); ++i) {
    if (times[i]) {
      by_time.emplace(*times[i], std::move(solutions_[i]));
    } else {
      left_out_.push_back({solutions_[i]->path, true});
    }
  }
  solutions_.clear();
  for (auto& [time, solution] : by_time) solutions_.push_back(std::move(solution));
  if (!solutions_.empty()) return absl::OkStatus();
  return CannotWork(
      "no accepted solution passes the package's own tests; `crosscheck verify` shows why");
}

absl::StatusOr<Jury*> ProblemJury::For(const ProblemTest* model) {
  const std::lock_guard lock(mutex_);
  const TestArguments* key = model != nullptr ? model->settings.get() : nullptr;
  if (juries_.contains(key)) return &juries_.at(key);
  ASSIGN_OR_RETURN(const Checkers* built_checkers, checkers());
  if (!solutions_built_) solutions_built_ = BuildSolutions();
  RETURN_IF_ERROR(*solutions_built_);
  ASSIGN_OR_RETURN(Validators validators, ValidatorsFor(model));

  Jury& jury = juries_[key];
  jury.validators = std::move(validators);
  for (const auto& solution : solutions_) jury.solutions.push_back(solution.get());
  jury.left_out = left_out_;
  jury.new_checker =
      std::bind_front(&Checkers::New, built_checkers,
                      Always(model != nullptr ? problem_.CheckRulesFor(*model) : CheckRules()));
  jury.checker_is_a_program = !problem_.checkers.programs.empty();
  jury.may_need_checker = problem_.checkers.comparison.may_need_checker;
  std::vector<Test> examples;
  // A shrunk sample may be shown to an entrant, so no secret test may shape it.
  for (const ProblemTest& test : problem_.data.tests) {
    if (test.is_sample || model == nullptr || !model->is_sample)
      examples.push_back({test.name, test.input});
  }
  if (!examples.empty()) RETURN_IF_ERROR(jury.SetExamples(std::move(examples), problem_.statement));
  return &jury;
}

absl::StatusOr<Jury*> ProblemJury::ForInputsAlone(std::vector<Test> examples) {
  Jury& jury = jury_of_inputs_.emplace();
  ASSIGN_OR_RETURN(
      jury.validators,
      ValidatorsFor(problem_.data.tests.empty() ? nullptr : &problem_.data.tests.back()));
  RETURN_IF_ERROR(jury.SetExamples(std::move(examples), problem_.statement));
  return &jury;
}

absl::StatusOr<Jury*> ProblemJury::ForNewInputs() {
  if (problem_.data.tests.empty()) return For(nullptr);
  const ProblemTest& model = problem_.data.tests.back();
  if (model.arguments.empty() && model.files.empty()) return For(&model);
  return BadInput(Printable(model.name),
                  " has arguments or files, and a hunt can make up only what is on standard input");
}

std::string ProblemJury::Digest() {
  const std::lock_guard lock(mutex_);
  std::string digest = checkers_->Digest();
  if (!problem_.data.tests.empty()) return digest;
  for (const Programs* programs : {&solutions_, &*validators_}) {
    for (const auto& program : *programs) Append(digest, " ", program ? program->digest() : "");
  }
  return digest;
}

}  // namespace crosscheck
