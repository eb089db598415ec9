// A submission in the form in which it was built, so that changed copies can be built too.
#pragma once

#include "judge/builder.h"
#include "judge/sandboxed_program.h"

namespace crosscheck {

struct Draft {
  Language language;  // In one dialect.
  Source source;
  RunLimits limits;
  std::vector<NamedFiles> named_files;

  Draft WithText(std::string text) const;
};

// `draft` and `built` must outlive it.
SandboxedProgram ProgramOf(const Draft& draft, const Built& built, const Sandbox& sandbox);

// A draft with all that it takes to run it.
struct BuiltDraft {
  static absl::StatusOr<std::unique_ptr<BuiltDraft>> Build(Builder& builder, Draft draft);

  Draft draft;
  Built built;
  std::optional<SandboxedProgram> program;  // Unless it does not compile.
};

}  // namespace crosscheck
