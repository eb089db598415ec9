#include "grading/failure_causes.h"

#include <csignal>
#include <cstring>

#include "base/display.h"
#include "run/error_line.h"

namespace crosscheck {
namespace {

KnownCause CauseShownBy(std::string_view output) {
  using enum KnownCause;
  constexpr auto kSigns = std::to_array<std::pair<std::string_view, KnownCause>>({
      {"conio.h: No such file", kConioHeader},
      {"indows.h: No such file", kWindowsHeader},
      {"stdafx.h: No such file", kStdafxHeader},
      {"scanf_s", kScanfS},
      {"undefined reference to `main'", kNoMain},
      {"`main` function not found", kNoMain},
      {"function main is undeclared", kNoMain},
      {"no main manifest attribute", kNoMain},
      {"static `Main' method", kNoMain},
      {"unresolved reference", kOldKotlin},
      {"Missing parentheses in call to 'print'", kPython2},
      {"name 'raw_input' is not defined", kPython2},
      {"name 'xrange' is not defined", kPython2},
      {"ModuleNotFoundError", kMissingModule},
      {"FileNotFound", kMissingFile},
      {"EOFError", kReadsPastEnd},
      {"NoSuchElementException", kReadsPastEnd},
      {"Operation not permitted", kForbiddenCall},
  });
  for (const auto& [sign, cause] : kSigns) {
    if (Contains(output, sign)) return cause;
  }
  return kNone;
}

// The line that Free Pascal stops at must hold a form or a name that only PascalABC.NET has.
bool IsPascalAbc(std::string_view source, const Graded& graded) {
  const std::string text = Lower(source);
  std::vector<std::string_view> lines = Lines(text);
  lines.insert(lines.begin(), "");
  const size_t number = FirstErrorLine(graded.details);
  if (graded.verdict != Verdict::kCE || number >= lines.size()) return false;
  const std::string line =
      Cat(" ", Trim(lines[number].substr(0, lines[number].find_first_of("{'"))));
  const auto uses = [&](std::string_view sign) {
    return Contains(line, sign) && !Contains(text, Cat("function ", sign)) &&
           !Contains(text, Cat("procedure ", sign));
  };
  return (Contains(line, " var ") && Contains(graded.details, "Illegal expression")) ||
         std::ranges::any_of(
             Split(" ##| loop | foreach |readinteger|readlninteger|readstring|readlnstring|"
                   "readarrinteger|readlexem|println|.towords",
                   '|'),
             uses);
}

bool IsForV8Shell(std::string_view source, const Graded& graded) {
  const auto* crash = std::get_if<RunFailure>(&graded.grounds.outcome);
  return crash != nullptr && Contains(source, "readline()") &&
         !Contains(source, "function readline") && !Contains(source, "readline =") &&
         std::ranges::any_of(Words("readline print write"), [&](std::string_view name) {
           return Contains(crash->error_line, Cat("ReferenceError: ", name, " is not defined"));
         });
}

RunFailure FailureOf(const TestRun& failed, const Program& program) {
  const Execution& run = failed.execution;
  const Limits& limits = program.limits;
  if (run.ending == Ending::kEndlessDialogue) return {RunFailure::kEndlessDialogue};
  if (run.ending == Ending::kDeadlock) return {RunFailure::kDeadlock};
  if (failed.verdict == Verdict::kTLE) {
    return run.ending == Ending::kIdle ? RunFailure{RunFailure::kIdle, limits.idle_ms()}
                                       : RunFailure{RunFailure::kCpuTime, limits.cpu_ms};
  }
  if (failed.verdict == Verdict::kMLE) return {RunFailure::kMemory, program.stated_memory_mib};
  if (failed.verdict == Verdict::kOLE)
    return {RunFailure::kOutput, static_cast<int64_t>(limits.output_bytes >> 20)};
  if (run.ending == Ending::kTooManyThreads) return {RunFailure::kThreads, limits.threads};
  if (run.ending == Ending::kFileTooLarge) return {RunFailure::kFileSize, limits.file_bytes >> 20};
  const std::string line = Printable(Head(TellingLine(run.errors), 1, 200));
  if (limits.sanitized && (Contains(line, "runtime error: ") || Contains(line, "Sanitizer")))
    return {RunFailure::kSanitizer, run.code, line};
  return {run.ending == Ending::kSignalled ? RunFailure::kSignal : RunFailure::kExit, run.code,
          line, CauseShownBy(run.errors)};
}

}  // namespace

void NoteCompileError(const DialectBuild& build, Graded& graded) {
  const std::string& output = build.built.compiler_output;
  graded.verdict = Verdict::kCE;
  graded.grounds.outcome = CompileFailure{build.built.compile_error, CauseShownBy(output),
                                          Trim(build.source.text).empty()};
  graded.details = PrintableLines(Head(output, 15, 1500));
}

void NoteRunFailure(const TestRun& failed, const Program& program, Graded& graded) {
  const std::string& errors = failed.execution.errors;
  // A sanitizer's report starts with what matters; other programs end with it.
  const size_t report = program.limits.sanitized ? errors.find("ERROR: ") : std::string::npos;
  graded.details = PrintableLines(
      report != std::string::npos ? Head(errors.substr(report), 12, 1500) : Tail(errors, 12, 1500));
  graded.grounds.outcome = FailureOf(failed, program);
}

void ExcuseForeignDialect(std::string_view source, Graded& graded) {
  const bool is_pascal = graded.language == "pascal" && IsPascalAbc(source, graded);
  if (!is_pascal && !(graded.language == "javascript" && IsForV8Shell(source, graded))) return;
  graded = {.path = graded.path,
            .language = graded.language,
            .grounds = {is_pascal ? ForeignDialect::kPascalAbc : ForeignDialect::kV8Shell},
            .details = graded.details};
}

}  // namespace crosscheck
