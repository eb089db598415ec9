#include "packages/problem_jury.h"

#include <set>

#include "base/display.h"
#include "base/parallel.h"
#include "jury/ctd_validator.h"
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
    ASSIGN_OR_RETURN(const Execution run, solution.Solve(*test, TimeLimit::kWhole));
    cpu_us += run.cpu_us;
    if (GaveUp(run)) continue;
    ASSIGN_OR_RETURN(const Ruling ruling,
                     run.Succeeded() ? checker.Check(*test, run.output) : Ruling{false});
    if (!ruling.accepted) return std::nullopt;
  }
  return cpu_us;
}

}  // namespace

void ProblemJury::BuildAhead(bool with_validators) {
  const TestRecipes& recipes = problem_.recipes;
  std::set<const JurySource*> sources;
  for (const auto& [command, files] : recipes.inputs)
    sources.insert(&recipes.generators[command.generator]);
  for (const JurySource& checker : problem_.checkers.programs) sources.insert(&checker);
  if (problem_.checkers.interactor) sources.insert(&*problem_.checkers.interactor);
  for (const ValidatorSource& validator : problem_.validators) {
    if (with_validators && !validator.files.is_checktestdata()) sources.insert(&validator);
  }
  std::vector<std::pair<const JurySource*, JuryBuildOptions>> builds;
  builds.reserve(sources.size() + recipes.solutions.size());
  for (const JurySource* source : sources) builds.emplace_back(source, JuryBuildOptions());
  for (const JurySource& solution : recipes.solutions)
    builds.emplace_back(&solution, JuryBuildOptions{problem_.rules.included});
  ParallelFor(builds.size(), jobs_, [&](size_t i) {
    SandboxedJuryProgram::Build(builder_, *builds[i].first, builds[i].second).IgnoreError();
  });
}

absl::StatusOr<const JuryProgram*> ProblemJury::BuildOnce(const JurySource& source,
                                                          const JuryBuildOptions& options) {
  const std::lock_guard lock(mutex_);
  if (!built_.contains(&source) || absl::IsCancelled(built_.at(&source).status()))
    built_.insert_or_assign(&source, SandboxedJuryProgram::Build(builder_, source, options));
  RETURN_IF_ERROR(built_.at(&source).status());
  return built_.at(&source)->get();
}

absl::StatusOr<const JuryProgram*> ProblemJury::Built(const JurySource& source) {
  return BuildOnce(source, {});
}

absl::StatusOr<JuryBuildOptions> ProblemJury::SolutionOptions() {
  ASSIGN_OR_RETURN(InputOutput way, input_output());
  return JuryBuildOptions{
      .included = problem_.rules.included, .traced = traced_, .input_output = std::move(way)};
}

absl::StatusOr<const JuryProgram*> ProblemJury::Solution(const JurySource& source) {
  ASSIGN_OR_RETURN(const JuryBuildOptions options, SolutionOptions());
  return BuildOnce(source, options);
}

absl::Status ProblemJury::BuildCheckers() {
  const std::lock_guard lock(mutex_);
  if (checkers_) return absl::OkStatus();
  const ProblemTest* model = problem_.model_for_new_inputs();
  ASSIGN_OR_RETURN(
      checkers_,
      Checkers::Build(problem_.checkers,
                      model != nullptr ? problem_.CheckRulesFor(*model) : CheckRules(), builder_));
  return absl::OkStatus();
}

absl::StatusOr<InputOutput> ProblemJury::input_output() {
  const std::lock_guard lock(mutex_);
  InputOutput way = {problem_.rules.input_output.named_files};
  if (!problem_.checkers.interactor) return way;
  RETURN_IF_ERROR(BuildCheckers());
  way.interactor = checkers_->interactor();
  return way;
}

absl::StatusOr<const Checkers*> ProblemJury::checkers() {
  const std::lock_guard lock(mutex_);
  RETURN_IF_ERROR(BuildCheckers());
  const std::vector<ProblemTest>& tests = problem_.data.tests;
  if (!checkers_were_tried_) {
    RETURN_IF_ERROR(checkers_->Try(
        tests.size(), [&](size_t i) -> Test { return tests[i]; }, RulesOfOwnTests(problem_)));
  }
  checkers_were_tried_ = true;
  return &*checkers_;
}

absl::Status ProblemJury::BuildValidators() {
  Programs built;
  for (const ValidatorSource& source : problem_.validators) {
    if (!source.files.cannot_run.empty()) {
      built.emplace_back();
    } else if (source.files.is_checktestdata()) {
      ASSIGN_OR_RETURN(std::unique_ptr<CtdValidator> script,
                       CtdValidator::Read(source, kShortValidatorMs));
      if (!script_format_) script_format_ = script->Format();
      built.push_back(std::move(script));
    } else {
      ASSIGN_OR_RETURN(
          built.emplace_back(),
          SandboxedJuryProgram::Build(builder_, source, {.short_ms = kShortValidatorMs}));
    }
  }
  if (script_format_) script_format_->is_whole &= built.size() == 1;
  validators_ = std::move(built);
  return absl::OkStatus();
}

absl::Status ProblemJury::AddValidators(const ProblemTest* model, Jury& jury) {
  ASSIGN_OR_RETURN(jury.validators, ValidatorsFor(model));
  jury.script_format = script_format_;
  return absl::OkStatus();
}

absl::StatusOr<Validators> ProblemJury::ValidatorsFor(const ProblemTest* model) {
  const std::lock_guard lock(mutex_);
  const std::vector<ValidatorSource>& sources = problem_.validators;
  if (!validators_) RETURN_IF_ERROR(BuildValidators());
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
  ASSIGN_OR_RETURN(const JuryProgram* program, Built(*problem_.generator));
  return Generator{program, problem_.generator_arguments};
}

void ProblemJury::LeaveOut(const fs::path& source) {
  const std::lock_guard lock(mutex_);
  under_test_ = source;
}

absl::Status ProblemJury::BuildSolutions() {
  solutions_.clear();
  left_out_.clear();
  if (!problem_.reference) return problem_.data.tests.empty() ? absl::OkStatus() : BuildAccepted();
  ASSIGN_OR_RETURN(const JuryBuildOptions options, SolutionOptions());
  ASSIGN_OR_RETURN(solutions_.emplace_back(),
                   SandboxedJuryProgram::Build(builder_, *problem_.reference, options));
  return absl::OkStatus();
}

absl::Status ProblemJury::BuildAccepted() {
  const std::string under_test = under_test_.empty() ? "" : Contents{.file = under_test_}.Digest();
  RunLimits limits = kSolutionLimits;
  limits.may_fork = problem_.rules.limits.may_fork;
  std::vector<JurySource> accepted;
  for (const JurySubmission& one : problem_.submissions) {
    if (IsMeantToBeRight(one) &&
        Contents{.file = one.program.submission.file}.Digest() != under_test)
      accepted.push_back({"accepted solution", one.program, limits});
  }
  if (accepted.empty() && !under_test.empty()) return absl::OkStatus();
  if (accepted.empty())
    return BadInput(Printable(problem_.name),
                    " has no accepted solution that can run, so new inputs would have no answers");
  std::vector<absl::StatusOr<std::unique_ptr<SandboxedJuryProgram>>> built(accepted.size());
  for (auto& program : built) program = absl::CancelledError();
  ASSIGN_OR_RETURN(const JuryBuildOptions options, SolutionOptions());
  ParallelFor(accepted.size(), jobs_, [&](size_t i) {
    built[i] = SandboxedJuryProgram::Build(builder_, accepted[i], options);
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
  std::multimap<int64_t, std::unique_ptr<JuryProgram>> by_time;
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
  if (!solutions_built_ || absl::IsCancelled(*solutions_built_))
    solutions_built_ = BuildSolutions();
  RETURN_IF_ERROR(*solutions_built_);
  RETURN_IF_ERROR(ValidatorsFor(model).status());

  Jury& jury = juries_[key];
  RETURN_IF_ERROR(AddValidators(model, jury));
  jury.has_interactor = problem_.checkers.interactor.has_value();
  jury.interactor_decides = problem_.interactor_decides();
  for (const auto& solution : solutions_) jury.solutions.push_back(solution.get());
  jury.left_out = left_out_;
  jury.new_checker =
      std::bind_front(&Checkers::New, built_checkers,
                      Always(model != nullptr ? problem_.CheckRulesFor(*model) : CheckRules()));
  jury.checker_is_a_program = !problem_.checkers.programs.empty();
  jury.may_need_checker = problem_.checkers.comparison.may_need_checker;
  NoteAnswers({problem_.data.tests.begin(), problem_.data.tests.end()}, jury);
  std::vector<Test> examples;
  // A shrunk sample may be shown to an entrant, so no secret test may shape it.
  for (const ProblemTest& test : problem_.data.tests) {
    if (test.is_sample || model == nullptr || !model->is_sample)
      examples.push_back({test.name, test.input});
  }
  if (!examples.empty()) RETURN_IF_ERROR(jury.SetExamples(std::move(examples), problem_.statement));
  return &jury;
}

void ProblemJury::NoteAnswers(const std::vector<Test>& tests, Jury& jury) {
  if (!problem_.interactor_decides() ||
      std::ranges::all_of(tests, [](const Test& test) { return test.answer.size() == 0; }))
    return;
  const ProblemTest* model = problem_.model_for_new_inputs();
  jury.try_without_answers = [this, rules = model != nullptr
                                                ? problem_.CheckRulesFor(*model)
                                                : CheckRules()](const std::vector<Test>& bare) {
    return checkers_->Try(bare.size(), [&](size_t i) { return bare[i]; }, Always(rules));
  };
}

absl::StatusOr<Jury*> ProblemJury::ForInputsAlone(std::vector<Test> examples) {
  Jury& jury = jury_of_inputs_.emplace();
  RETURN_IF_ERROR(AddValidators(problem_.model_for_new_inputs(), jury));
  RETURN_IF_ERROR(jury.SetExamples(std::move(examples), problem_.statement));
  return &jury;
}

absl::StatusOr<Jury*> ProblemJury::ForNewInputs() {
  const ProblemTest* model = problem_.model_for_new_inputs();
  if (model == nullptr || (model->arguments.empty() && model->files.empty())) return For(model);
  return BadInput(Printable(model->name),
                  " has arguments or files, and a hunt can make up only what is on standard input");
}

std::string ProblemJury::Digest() {
  const std::lock_guard lock(mutex_);
  std::string digest = checkers_->Digest();
  if (!problem_.data.tests.empty() || !validators_) return digest;
  for (const auto& solution : solutions_) Append(digest, " ", solution->digest());
  return digest + ValidatorsDigest();
}

std::string ProblemJury::ValidatorsDigest() {
  const std::lock_guard lock(mutex_);
  std::string digest;
  for (const auto& validator : *validators_)
    Append(digest, " ", validator ? validator->digest() : "");
  return digest;
}

}  // namespace crosscheck
