#include "jury/validators.h"

#include <csignal>

#include "base/display.h"
#include "base/limits.h"
#include "base/unicode.h"
#include "inputs/check.h"
#include "intake/program_files.h"

namespace crosscheck {
namespace {

bool Accepts(const Validator& validator, const Execution& run) {
  return run.ending == Ending::kExited && IsOneOf(run.code, validator.valid_codes);
}

bool IsBroken(const JuryProgram& validator, const Execution& run) {
  const bool asserted = run.ending == Ending::kSignalled && run.code == SIGABRT;
  // No input causes these, whereas a bad one may well cause any other exception.
  constexpr std::array kSigns = {"\nModuleNotFoundError", "\nImportError",
                                 "\nNameError",           "\nUnboundLocalError",
                                 "\nReferenceError",      "NoClassDefFoundError"};
  return (run.ending != Ending::kExited && !asserted) ||
         (run.code == 127 && validator.language == "script") ||
         (run.code == 2 && validator.language == kChecktestdata) ||
         std::ranges::any_of(kSigns, std::bind_front(Contains, run.errors));
}

}  // namespace

absl::StatusOr<std::optional<std::string>> Validators::FlawIn(const Test& test,
                                                              std::string_view name,
                                                              TimeLimit limit) const {
  if (format != nullptr) {
    if (test.input.size() > kMaxFormattedInputBytes)
      return BadInput(Printable(name), " is larger than the limit of ",
                      kMaxFormattedInputBytes >> 20, " MiB for an input format");
    ASSIGN_OR_RETURN(const std::string text, test.input.Read());
    if (const std::optional<std::string> flaw = inputs::FlawIn(*format, PlainText(text)))
      return "the input format rejects line " + *flaw;
  }
  for (const Validator& validator : list) {
    const JuryProgram& program = *validator.program;
    Invocation invocation = {test.input, validator.arguments};
    program.StartBeside(test.files, invocation);
    ASSIGN_OR_RETURN(const Execution run, program.Run(std::move(invocation), limit));
    if (Accepts(validator, run)) continue;
    if (IsBroken(program, run)) return program.Fault(run, name);
    const std::string words = LastWords(Cat(run.output, "\n", run.errors));
    return Cat(program.title(), " rejects it",
               words.empty() ? Cat(" with exit code ", run.code) : ": ", words);
  }
  return std::nullopt;
}

absl::StatusOr<std::vector<bool>> Validators::Accept(std::span<const std::string_view> inputs,
                                                     Runs runs) const {
  std::vector<bool> valid = Mapped(inputs, [&](std::string_view input) {
    return format == nullptr || !inputs::FlawIn(*format, input);
  });
  for (const Validator& validator : list) {
    std::vector<std::string_view> left;
    for (size_t i = 0; i < inputs.size(); ++i) {
      if (valid[i]) left.push_back(inputs[i]);
    }
    ASSIGN_OR_RETURN(const std::vector<Execution> said,
                     validator.program->RunEach(left, runs, validator.arguments));
    for (size_t i = 0, asked = 0; i < inputs.size(); ++i) {
      if (valid[i]) valid[i] = Accepts(validator, said[asked++]);
    }
  }
  return valid;
}

}  // namespace crosscheck
