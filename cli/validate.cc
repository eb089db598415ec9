#include "base/display.h"
#include "base/unicode.h"
#include "chess/problems/validator.h"
#include "cli/output.h"
#include "cli/problem_options.h"
#include "cli/values.h"
#include "inputs/check.h"
#include "packages/package_folder.h"
#include "report/json.h"

namespace crosscheck {
namespace {

struct ValidateArguments {
  std::string problem;
  std::string file;
  LoosePrograms loose;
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

absl::StatusOr<Validity> ValidateByFormat(const ValidateArguments& arguments, const Jury& jury) {
  ASSIGN_OR_RETURN(const InputFile file, InputFile::Open(arguments.file));
  ASSIGN_OR_RETURN(const std::string text,
                   ReadUpTo(file.fd.get(), file.name, kMaxFormattedInputBytes + 1));
  const std::string name = Printable(file.name);
  if (text.size() > kMaxFormattedInputBytes)
    return BadInput(name, ": larger than the limit of ", kMaxFormattedInputBytes >> 20, " MiB");
  const std::vector<std::string> unread = jury.unread();
  for (const std::string& sentence : unread)
    Complain("warning: not understood in the statement, and so not checked: " + sentence);
  if (const std::optional<std::string> flaw =
          inputs::FlawIn(*jury.stated_format(), PlainText(text)))
    return Validity{false, Cat(name, ":", *flaw)};
  return Validity{
      true,
      Cat(name, unread.empty() ? ": valid" : ": valid as far as the statement was understood")};
}

absl::StatusOr<Validity> ValidateByPackage(const ValidateArguments& arguments) {
  RETURN_IF_ERROR(RefuseFlags({{"--allow-check", arguments.allow_check}}, "a package"));
  ASSIGN_OR_RETURN(const OpenedPackage opened,
                   OpenedPackage::Open(arguments.problem, arguments.toolchain, arguments.loose));
  const Problem& problem = opened.task->problem();
  if (std::ranges::all_of(problem.validators, [](const ValidatorSource& one) {
        return !one.files.cannot_run.empty();
      })) {
    ASSIGN_OR_RETURN(const Jury* jury, opened.task->JuryOfInputs());
    if (arguments.loose.stated.any() || jury->voucher()) return ValidateByFormat(arguments, *jury);
  }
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

absl::StatusOr<int> RunValidate(ValidateArguments& arguments) {
  const LoosePrograms& loose = arguments.loose;
  if (loose.stated.any() && arguments.file.empty() && !IsPackageFolder(arguments.problem))
    arguments.file = std::exchange(arguments.problem, "");
  if (arguments.problem.empty() && !loose.stated.any())
    return BadInput("PROBLEM is required, or else --statement FILE or --input-format FILE");
  ASSIGN_OR_RETURN(const Subject* subject,
                   arguments.problem.empty() ? nullptr : BuiltInOrPath(arguments.problem));
  RETURN_IF_ERROR(RefuseFlags({{"--tests", !loose.tests.empty() && !arguments.problem.empty()}},
                              "this problem"));
  if (subject != nullptr) RETURN_IF_ERROR(RefuseForBuiltIn(loose.stated));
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
          {"crosscheck validate sacrifice 01.in", "crosscheck validate problems/stretch 01.in",
           "crosscheck validate --input-format problem.format 01.in"},
          Options{ProblemOperand(Text(arguments->problem), false),
                  {"FILE", "", "The input (default: standard input)", Text(arguments->file)},
                  AllowCheckOption(arguments->allow_check),
                  JsonOption(arguments->json),
                  TestsOption(arguments->loose)} +
              StatedOptions(arguments->loose.stated) + ToolchainFlags(arguments->toolchain),
          [arguments] { return RunValidate(*arguments); },
          true};
}

}  // namespace crosscheck
