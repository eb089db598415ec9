#include "repair/rejected.h"

#include "repair/compiler_flags.h"
#include "repair/messages.h"
#include "toolchain/source_names.h"

namespace crosscheck {
namespace {

constexpr size_t kMostHints = 5;

absl::StatusOr<std::vector<LineHint>> HintsFromWarnings(Toolchain& toolchain,
                                                        const ProgramSource& given) {
  const std::optional<Language> strict = FailingOnWarnings(given.language);
  if (!strict) return std::vector<LineHint>();
  ASSIGN_OR_RETURN(const Built built,
                   toolchain.builder().BuildFiles(*strict, given.source, given.limits));
  return WarningHints(built.compiler_output, FileOf(given));
}

absl::StatusOr<std::vector<LineHint>> HintsFromCheckedRun(Toolchain& toolchain,
                                                          const ProgramSource& given,
                                                          const Test& test) {
  const std::optional<Language> language = WithRunTimeChecks(given.language);
  if (!language) return std::vector<LineHint>();
  ASSIGN_OR_RETURN(
      const std::unique_ptr<BuiltProgram> checked,
      BuiltProgram::Build(toolchain.sanitizing_builder(),
                          {*language, given.source, given.limits, given.input_output}));
  if (!checked->program) return std::vector<LineHint>();
  // A failed check of the C++ library aborts, and only the sanitizer then prints the calls.
  for (std::string& variable : checked->built.job.environment) {
    if (variable.starts_with("ASAN_OPTIONS=")) variable += ":handle_abort=1";
  }
  const SandboxedProgram program =
      ProgramOf(checked->given, checked->built, toolchain.builder().sandbox());
  ASSIGN_OR_RETURN(const ProgramRun run, program.NewRunner()->Run(test));
  return run.verdict == Verdict::kRE ? CrashHints(run.execution.errors, FileOf(given))
                                     : std::vector<LineHint>();
}

size_t CountCertain(std::span<const LineHint> warnings) {
  return std::ranges::count_if(warnings,
                               [](const LineHint& one) { return !Contains(one.text, " may be "); });
}

}  // namespace

std::string FileOf(const ProgramSource& given) {
  const Source& source = given.source;
  return source.driven.empty() ? NamesFor(given.language, source).file : source.driven;
}

// Later ones are surer, and come first.
void Rejected::Add(std::vector<LineHint> hints) {
  // A program may write anything to standard error.
  const size_t lines = Lines(given.text()).size();
  std::erase_if(hints, [&](const LineHint& hint) { return std::cmp_greater(hint.line, lines); });
  graded.hints.insert(graded.hints.begin(), hints.begin(), hints.end());
  graded.hints.resize(std::min(graded.hints.size(), kMostHints));
}

absl::Status Rejected::AskCompiler() {
  ASSIGN_OR_RETURN(warnings_, HintsFromWarnings(toolchain, given));
  Add(warnings_);
  return absl::OkStatus();
}

absl::Status Rejected::RunWithChecks() {
  if (fails_checks_) return absl::OkStatus();
  const Verdict verdict = failure.run.verdict;
  std::vector<LineHint> hints;
  if (failure.run.execution.ending != Ending::kOutOfTime) {
    ASSIGN_OR_RETURN(hints, HintsFromCheckedRun(toolchain, given, failure.test));
  }
  fails_checks_ = !hints.empty();
  if (hints.empty() && verdict != Verdict::kWA)
    hints = CrashHints(failure.run.execution.errors, FileOf(given));
  Add(std::move(hints));
  return absl::OkStatus();
}

absl::StatusOr<std::vector<LineHint>> Rejected::WarningsIn(const ProgramSource& changed) {
  return HintsFromWarnings(toolchain, changed);
}

bool Rejected::HasNewWarning(std::span<const LineHint> warnings) const {
  return CountCertain(warnings) > CountCertain(warnings_);
}

absl::StatusOr<bool> Rejected::IsCuredIn(const ProgramSource& changed) {
  std::vector<LineHint> warnings;
  if (!warnings_.empty()) {
    ASSIGN_OR_RETURN(warnings, WarningsIn(changed));
  }
  ASSIGN_OR_RETURN(const bool remain, SignsRemainIn(changed, warnings));
  return !remain && (!warnings_.empty() || fails_checks_.value_or(false));
}

absl::StatusOr<bool> Rejected::SignsRemainIn(const ProgramSource& changed,
                                             std::span<const LineHint> warnings) {
  if (warnings.size() < warnings_.size()) return false;
  RETURN_IF_ERROR(RunWithChecks());
  if (!*fails_checks_) return !warnings_.empty();
  ASSIGN_OR_RETURN(const std::vector<LineHint> hints,
                   HintsFromCheckedRun(toolchain, changed, failure.test));
  return !hints.empty();
}

}  // namespace crosscheck
