// A submission's source with all that it was built with, so that edited copies can be built alike.
#pragma once

#include "grading/sandboxed_program.h"
#include "toolchain/builder.h"

namespace crosscheck {

struct ProgramSource {
  Language language;  // In one dialect.
  Source source;
  RunLimits limits;
  InputOutput input_output;

  // The submission's own file, which a problem's driver may stand in front of. Empty if the problem
  // has replaced it.
  const std::string& text() const;
  ProgramSource WithText(std::string text) const;
};

// `given` and `built` must outlive it.
SandboxedProgram ProgramOf(const ProgramSource& given, const Built& built, const Sandbox& sandbox);

// Its members refer to one another, so it is never moved.
struct BuiltProgram {
  static absl::StatusOr<std::unique_ptr<BuiltProgram>> Build(Builder& builder, ProgramSource given);

  ProgramSource given;
  Built built;
  std::optional<SandboxedProgram> program;  // Unless it does not compile.
};

}  // namespace crosscheck
