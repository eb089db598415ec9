#include "hints/line_hints.h"

#include "hints/compiler_flags.h"
#include "hints/messages.h"
#include "judge/source_names.h"

namespace crosscheck {

std::string FileOf(const Draft& draft) {
  const std::string file = NamesFor(draft.language, draft.source.text).file;
  return draft.source.beside.contains(file) ? draft.source.name : file;
}

absl::StatusOr<std::vector<LineHint>> HintsFromWarnings(Workshop& workshop, const Draft& draft) {
  const std::optional<Language> strict = FailingOnWarnings(draft.language);
  if (!strict) return std::vector<LineHint>();
  ASSIGN_OR_RETURN(const Built built,
                   workshop.builder().BuildFiles(*strict, draft.source, draft.limits));
  return WarningHints(built.compiler_output, FileOf(draft));
}

absl::StatusOr<std::vector<LineHint>> HintsFromCheckedRun(Workshop& workshop, const Draft& draft,
                                                          const Test& test) {
  const std::optional<Language> language = WithRunTimeChecks(draft.language);
  if (!language) return std::vector<LineHint>();
  ASSIGN_OR_RETURN(const std::unique_ptr<BuiltDraft> checked,
                   BuiltDraft::Build(workshop.sanitizing_builder(),
                                     {*language, draft.source, draft.limits, draft.named_files}));
  if (!checked->program) return std::vector<LineHint>();
  // A failed check of the C++ library aborts, and only the sanitizer then prints the calls.
  for (std::string& variable : checked->built.job.environment) {
    if (variable.starts_with("ASAN_OPTIONS=")) variable += ":handle_abort=1";
  }
  const SandboxedProgram program =
      ProgramOf(checked->draft, checked->built, workshop.builder().sandbox());
  ASSIGN_OR_RETURN(const ProgramRun run, program.NewRunner()->Run(test));
  return run.verdict == Verdict::kRE ? CrashHints(run.execution.errors, FileOf(draft))
                                     : std::vector<LineHint>();
}

}  // namespace crosscheck
