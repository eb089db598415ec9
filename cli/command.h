// A command's definition. Parsing, --help, the man page and the completions all come from it.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/status.h"
#include "cli/exit_code.h"

namespace crosscheck {

struct Option {
  std::string name;  // "--seed", "--solver,--backend", or "PROBLEM" for a positional argument.
  std::string value_name;  // Empty for a switch.
  std::string help;
  std::function<absl::Status(const std::string&)> take;
  std::vector<std::string> words;  // Values that completion offers.
  bool required = false;
  bool repeats = false;
  bool may_be_path = false;  // Besides one of `words`.

  bool positional() const { return !name.starts_with('-'); }
  bool takes_path() const {
    return IsOneOf(positional() ? name : value_name,
                   Words("FILE DIR PATH INPUT OUTPUT ANSWER REPORT"));
  }
};

inline Option Required(Option option) {
  option.required = true;
  return option;
}

inline Option Repeated(Option option) {
  option.repeats = true;
  return option;
}

struct Command {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;
  std::vector<Option> options;
  std::function<absl::StatusOr<int>()> run;
  // It reads text as a filter does: Ctrl-C just ends it, and its errors start with FILE:LINE.
  bool filter = false;
  int (*exit_code_for)(const absl::Status&) = ExitCodeFor;
  // Words of another tool's command line, and the options that they stand for.
  std::map<std::string, std::string> spellings;
};

// Each is in a file of its own, and holds the values that its options fill in.
Command VerifyCommand();
Command AuditCommand();
Command JudgeCommand();
Command ContestCommand();
Command FuzzCommand();
Command StressCommand();
Command MutantsCommand();
Command SolveCommand();
Command ExplainCommand();
Command ValidateCommand();
Command InferCommand();
Command CheckCommand();
Command GenCommand();
Command ExportCommand();
Command MergeCommand();
Command DoctorCommand();
Command ManualCommand(const std::vector<Command>& commands);

inline constexpr std::string_view kTagline =
    "cross-check, fuzz and judge solutions to contest problems";

// From the file VERSION.
std::string_view Version();

}  // namespace crosscheck
