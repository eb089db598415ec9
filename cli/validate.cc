#include "base/display.h"
#include "chess/problems/validator.h"
#include "cli/output.h"
#include "cli/problem_options.h"
#include "cli/values.h"
#include "report/json.h"

namespace crosscheck {
namespace {

struct ValidateArguments {
  std::string problem;
  std::string file;
  bool allow_check = false;
  bool json = false;
  ToolchainOptions toolchain;
};

struct Validity {
  bool valid;
  std::string message;
};

absl::StatusOr<Validity> ValidateBuiltIn(const ValidateArguments& arguments,
                                         const Subject& subject) {
  ASSIGN_OR_RETURN(const InputFile file, InputFile::Open(arguments.file));
  ASSIGN_OR_RETURN(const std::string text, ReadUpTo(file.fd.get(), file.name, kMaxValidInputBytes));
  const absl::StatusOr<Batch> batch =
      Validate(subject, DomainFor(arguments.allow_check), file.name, text);
  if (!batch.ok()) return Validity{false, MessageOf(batch.status())};
  return Validity{true, Cat(Printable(file.name), ": valid, ", Count(batch->size(), "case"))};
}

absl::StatusOr<Validity> ValidateByPackage(const ValidateArguments& arguments) {
  RETURN_IF_ERROR(RefuseFlags({{"--allow-check", arguments.allow_check}}, "a package"));
  ASSIGN_OR_RETURN(const OpenedPackage opened,
                   OpenedPackage::Open(arguments.problem, arguments.toolchain));
  const Problem& problem = opened.task->problem();
  if (problem.validators.empty())
    return BadInput(Printable(arguments.problem), ": the package has no input validator");
  if (!problem.validator_faults.empty()) return BadInput(problem.validator_faults.front().message);
  ASSIGN_OR_RETURN(const fs::path file, AsRegularFile(arguments.file, opened.toolchain->work()));
  ProblemTest test = problem.TestWithInput(file);
  test.name = arguments.file.empty() || arguments.file == "-" ? "<stdin>" : arguments.file;
  ASSIGN_OR_RETURN(const Validators validators, opened.task->jury().ValidatorsFor(&test));
  const std::vector<TestFileRemark> not_run = opened.task->jury().RemarksOnValidators();
  if (validators.list.empty()) return CannotWork(not_run.front().message);
  for (const TestFileRemark& remark : not_run) Complain("warning: " + remark.message);
  ASSIGN_OR_RETURN(const std::optional<std::string> flaw,
                   validators.FlawIn(test.AsGiven(), test.name));
  return Validity{
      !flaw, Cat(Printable(test.name), ": ",
                 flaw.value_or(Cat("valid, by ", Count(validators.list.size(), "validator"))))};
}

absl::StatusOr<int> RunValidate(const ValidateArguments& arguments) {
  ASSIGN_OR_RETURN(const Subject* subject, BuiltInOrPath(arguments.problem));
  ASSIGN_OR_RETURN(const Validity validity, subject != nullptr
                                                ? ValidateBuiltIn(arguments, *subject)
                                                : ValidateByPackage(arguments));
  const int exit_code = validity.valid ? kExitHeld : kExitFinding;
  if (arguments.json)
    return PrintAndExit(FieldsToJson({{"valid", validity.valid}, {"message", validity.message}}),
                        exit_code);
  if (validity.valid) return PrintAndExit(validity.message + "\n");
  Complain(validity.message);
  return exit_code;
}

}  // namespace

Command ValidateCommand() {
  const auto arguments = std::make_shared<ValidateArguments>();
  return {"validate",
          "Check a test input strictly against the statement",
          {"crosscheck validate sacrifice 01.in", "crosscheck validate problems/stretch 01.in"},
          Options{ProblemOperand(Text(arguments->problem), true),
                  {"FILE", "", "The input (default: standard input)", Text(arguments->file)},
                  AllowCheckOption(arguments->allow_check),
                  JsonOption(arguments->json)} +
              ToolchainFlags(arguments->toolchain),
          [arguments] { return RunValidate(*arguments); },
          true};
}

}  // namespace crosscheck
