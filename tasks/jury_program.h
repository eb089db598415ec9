// Validators, checkers, generators and references. They are other people's code too, so they run in
// the sandbox, and their failure is never a submission's verdict.
#pragma once

#include <span>

#include "judge/builder.h"
#include "tasks/program_files.h"

namespace crosscheck {

class JuryProgram {
 public:
  // `role` is such as "checker".
  static absl::StatusOr<JuryProgram> Build(Builder& builder, std::string_view role,
                                           const ProgramFiles& files, const RunLimits& limits);

  // Each thread needs its own.
  std::unique_ptr<Runner> NewRunner() const {
    return std::make_unique<Runner>(*sandbox_, built_.job);
  }

  // Names the program, how its run ended and `input`, which is such as "secret/03".
  absl::Status Fault(const Execution& run, std::string_view input) const;

  // "the checker check.cpp".
  const std::string& title() const { return title_; }
  const std::string& language() const { return language_; }

 private:
  const Sandbox* sandbox_ = nullptr;
  std::string title_;
  std::string language_;
  Built built_;
};

// A validator says no with an exit code or a failed assertion. Any other end is its own fault.
// Gives nothing for a valid input, and else what the validator said.
absl::StatusOr<std::optional<std::string>> RunValidator(const JuryProgram& validator,
                                                        Runner& runner,
                                                        const Invocation& invocation,
                                                        std::span<const int> valid_codes,
                                                        std::string_view input_name);

}  // namespace crosscheck
