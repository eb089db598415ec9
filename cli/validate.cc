#include "base/display.h"
#include "cli/output.h"
#include "cli/values.h"
#include "problems/validator.h"
#include "report/json.h"

namespace crosscheck {
namespace {

absl::StatusOr<int> Run(const Arguments& arguments) {
  ASSIGN_OR_RETURN(const Subject* subject, arguments.subject());
  ASSIGN_OR_RETURN(const InputFile file, InputFile::Open(Join(arguments.operands, "")));
  ASSIGN_OR_RETURN(const std::string text, ReadUpTo(file.fd.get(), file.name, kMaxValidInputBytes));
  const absl::StatusOr<Batch> batch = Validate(*subject, arguments.domain(), file.name, text);
  const std::string message =
      batch.ok() ? Cat(Printable(file.name), ": valid, ", Count(batch->size(), "case"))
                 : MessageOf(batch.status());
  const int exit_code = batch.ok() ? kExitHeld : kExitFinding;
  if (arguments.json)
    return PrintAndExit(FieldsToJson({{"valid", batch.ok()}, {"message", message}}), exit_code);
  if (batch.ok()) return PrintAndExit(message + "\n");
  Complain(message);
  return exit_code;
}

}  // namespace

Command ValidateCommand(Arguments& arguments) {
  return {"validate",
          "Check a test input strictly against the statement",
          {"crosscheck validate sacrifice 01.in"},
          {ProblemOperand(arguments),
           {"FILE", "", "The input (default: standard input)", AddTo(arguments.operands)},
           AllowCheckOption(arguments),
           JsonOption(arguments)},
          [&] { return Run(arguments); },
          true};
}

}  // namespace crosscheck
