#include "tasks/package/validators.h"

#include "base/display.h"
#include "tasks/text_failure.h"

namespace crosscheck {
namespace {

constexpr int kAccepted = 42;
constexpr int kRejected = 43;
constexpr RunLimits kInputValidatorLimits = {60'000, 2048, 64, true};
constexpr const char* kMessageFile = "judgemessage.txt";
constexpr const char* kScoreFile = "score.txt";
constexpr const char* kMultiplierFile = "score_multiplier.txt";

void OpenRunners(const std::vector<JuryProgram>& programs, InputValidators::Runners& runners) {
  while (runners.size() < programs.size()) runners.push_back(programs[runners.size()].NewRunner());
}

}  // namespace

absl::StatusOr<InputValidators> InputValidators::Build(const Package& package, Builder& builder,
                                                       std::vector<TestFileRemark>& remarks) {
  InputValidators validators;
  for (const ProgramFiles& files : package.input_validators) {
    const std::string& path = files.submission.path;
    if (!files.cannot_run.empty()) {
      remarks.push_back(
          {path, Cat(path, ": this validator did not run, since ", files.cannot_run), false});
      continue;
    }
    ASSIGN_OR_RETURN(JuryProgram program,
                     JuryProgram::Build(builder, "input validator", files, kInputValidatorLimits));
    validators.programs_.push_back(std::move(program));
    validators.names_.push_back(fs::path(path).filename());
  }
  return validators;
}

std::vector<Validator> InputValidators::For(const PackageTest& test) const {
  std::vector<Validator> validators;
  for (size_t i = 0; i < programs_.size(); ++i) {
    const bool is_checktestdata = programs_[i].language() == "checktestdata";
    validators.push_back({&programs_[i], {}, {is_checktestdata ? 0 : kAccepted}});
    if (is_checktestdata) continue;
    std::vector<std::string>& arguments = validators.back().arguments;
    for (const auto& [name, flags] : test.arguments->input_validators) {
      if (name.empty() || name == names_[i] || name == fs::path(names_[i]).stem())
        arguments = flags;
    }
    arguments.insert(arguments.end(), test.arguments->submission.begin(),
                     test.arguments->submission.end());
  }
  return validators;
}

absl::StatusOr<std::optional<std::string>> InputValidators::Validate(const PackageTest& test,
                                                                     Runners& runners) const {
  OpenRunners(programs_, runners);
  const Test files = AsTest(test);
  const std::vector<Validator> validators = For(test);
  for (size_t i = 0; i < validators.size(); ++i) {
    ASSIGN_OR_RETURN(const Execution run,
                     runners[i]->Invoke({files.input, validators[i].arguments, files.files}));
    ASSIGN_OR_RETURN(std::optional<std::string> flaw,
                     FlawFound(programs_[i], run, validators[i].valid_codes, test.name));
    if (flaw) return flaw;
  }
  return std::nullopt;
}

absl::StatusOr<OutputValidators> OutputValidators::Build(const Package& package, Builder& builder) {
  OutputValidators validators;
  validators.package_ = &package;
  for (const ProgramFiles& files : package.output_validators) {
    ASSIGN_OR_RETURN(JuryProgram program, JuryProgram::Build(builder, "output validator", files,
                                                             package.meta.validator_limits));
    validators.programs_.push_back(std::move(program));
  }
  return validators;
}

absl::StatusOr<Ruling> OutputValidators::Check(const PackageTest& source, const Test& test,
                                               const std::string& output, Runners& runners) const {
  const std::vector<std::string> flags = package_->OutputValidatorArguments(source);
  if (programs_.empty()) {
    ASSIGN_OR_RETURN(const Comparison comparison, ParseComparison(flags));
    return CompareWithAnswer(test, output, comparison);
  }
  OpenRunners(programs_, runners);
  Ruling ruling;
  for (size_t i = 0; i < programs_.size() && ruling.accepted; ++i) {
    const fs::path folder = runners[i]->scratch();
    Invocation invocation = {{output},
                             {folder / "test.in", folder / "test.ans", folder / ""},
                             {{"test.in", test.input}, {"test.ans", test.answer}},
                             {kMessageFile, "teammessage.txt", kScoreFile, kMultiplierFile}};
    invocation.arguments.insert(invocation.arguments.end(), flags.begin(), flags.end());
    ASSIGN_OR_RETURN(Execution run, runners[i]->Invoke(invocation));
    const std::string& message = run.files[kMessageFile];
    if (run.ending != Ending::kExited || (run.code != kAccepted && run.code != kRejected)) {
      run.errors += message;
      return programs_[i].Fault(run, test.input.file.empty() ? NameWithInput(test) : test.name);
    }
    ruling.accepted = run.code == kAccepted;
    ruling.message +=
        Head(message.empty() && !ruling.accepted ? run.errors + run.output : message, 100, 4000);
    if (!ruling.accepted || !package_->meta.rules.scored) continue;
    ASSIGN_OR_RETURN(ruling.score, ScoreFrom(programs_[i], run, source));
  }
  return ruling;
}

absl::StatusOr<std::optional<double>> OutputValidators::ScoreFrom(const JuryProgram& program,
                                                                  const Execution& run,
                                                                  const PackageTest& source) const {
  const Metadata& meta = package_->meta;
  const double most = package_->data.groups[source.group].grading.accept_score;
  const bool multiplies = run.files.contains(kMultiplierFile);
  const char* file = multiplies ? kMultiplierFile : kScoreFile;
  const auto fault = [&](const std::string& how) {
    return CannotWork(program.title(), " accepts ", Printable(source.name), ", but ", how);
  };
  if (meta.legacy_grading ? !meta.validator_scores : !source.name.starts_with("secret/"))
    return std::nullopt;
  if (!run.files.contains(file)) {
    if (meta.legacy_grading || most == kUnbounded) return fault(Cat("writes no ", kScoreFile));
    return std::nullopt;
  }
  const std::optional<double> number = ParseNumber(Trim(run.files.at(file)));
  const bool in_range = number && *number >= 0 && *number <= (multiplies ? 1 : most * (1 + 1e-9));
  if (!number || (!meta.legacy_grading && !in_range))
    return fault(Cat("its ", file, " holds ", Quoted(Head(Trim(run.files.at(file)), 1, 40)),
                     ", which cannot be its score"));
  return multiplies ? *number * most : *number;
}

}  // namespace crosscheck
