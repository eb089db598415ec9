#include "judge/failure_sentences.h"

#include <csignal>
#include <cstring>

#include "absl/strings/str_format.h"
#include "base/display.h"
#include "judge/dialects.h"

namespace crosscheck {
namespace {

struct Hint {
  std::string_view sign;
  std::string_view advice;
};

constexpr std::string_view kNoMain =
    "There is no entry point: the program needs a main function that is not commented out.";
constexpr std::string_view kPython2 = "This is Python 2, and the judge runs Python 3.";
constexpr std::string_view kStandardInput =
    "Read standard input and write standard output; --files offers a contest's named files.";
constexpr std::string_view kPastTheEnd = "It reads past the end of the input.";
constexpr std::string_view kNoProcesses =
    "It may have tried to start a process or use the network, which the sandbox forbids.";

constexpr auto kHints = std::to_array<Hint>({
    {"conio.h: No such file",
     "conio.h is Windows only; remove it, along with getch() and clrscr()."},
    {"indows.h: No such file", "windows.h is Windows only; remove it."},
    {"stdafx.h: No such file", "stdafx.h belongs to Visual Studio; remove it."},
    {"scanf_s", "scanf_s belongs to Visual Studio; use scanf."},
    {"undefined reference to `main'", kNoMain},
    {"`main` function not found", kNoMain},
    {"function main is undeclared", kNoMain},
    {"no main manifest attribute", kNoMain},
    {"static `Main' method", kNoMain},
    {"unresolved reference",
     "If the name is in Kotlin's library, the installed kotlinc may be too old for it."},
    {"Missing parentheses in call to 'print'", kPython2},
    {"name 'raw_input' is not defined", kPython2},
    {"name 'xrange' is not defined", kPython2},
    {"ModuleNotFoundError", "Use the standard library only."},
    {"FileNotFound", kStandardInput},
    {"EOFError", kPastTheEnd},
    {"NoSuchElementException", kPastTheEnd},
    {"Operation not permitted", kNoProcesses},
});

std::string WithAdvice(std::string message, std::string_view output) {
  for (const Hint& hint : kHints) {
    if (Contains(output, hint.sign)) return Cat(message, " ", hint.advice);
  }
  return message;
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
  return Contains(source, "readline()") && !Contains(source, "function readline") &&
         !Contains(source, "readline =") &&
         std::ranges::any_of(Words("readline print write"), [&](std::string_view name) {
           return Contains(graded.message, Cat("ReferenceError: ", name, " is not defined"));
         });
}

std::string DescribeCrash(const Execution& run, const Limits& limits) {
  if (run.ending == Ending::kTooManyThreads)
    return Cat("It starts more than ", limits.threads, " threads.");
  if (run.ending == Ending::kFileTooLarge)
    return Cat("It writes a file larger than the limit of ", limits.file_bytes >> 20, " MiB.");
  const std::string line = Printable(Head(TellingLine(run.errors), 1, 200));
  if (limits.sanitized && (Contains(line, "runtime error: ") || Contains(line, "Sanitizer"))) {
    return Cat("A sanitizer found undefined behaviour: ", line);
  }
  std::string message =
      run.code == 0 ? "A thread dies" : Cat("It ends with exit code ", run.code, ", not 0");
  if (run.ending == Ending::kSignalled) {
    const char* name = sigabbrev_np(run.code);
    message = name == nullptr ? Cat("It is killed by signal ", run.code)
                              : Cat("It is killed by SIG", name, " (", sigdescr_np(run.code), ")");
  }
  Append(message, line.empty() ? "" : ": ", line, line.ends_with('.') ? "" : ".");
  if (run.ending == Ending::kSignalled && run.code == SIGSEGV)
    message += " Look for an index out of range or endless recursion.";
  return WithAdvice(message, run.errors);
}

std::string Seconds(int64_t ms) { return absl::StrFormat("%g s", static_cast<double>(ms) / 1000); }

}  // namespace

std::string_view TellingLine(std::string_view errors) {
  const std::vector<std::string_view> lines = Lines(errors);
  for (const std::string_view sign : {"runtime error: ", "SUMMARY: ", "Exception in thread \"",
                                      "terminate called", "panic", "Assertion", "Runtime error"}) {
    for (const std::string_view line : lines) {
      if (Contains(line, sign)) return Trim(line);
    }
  }
  for (size_t i = lines.size(); i-- > 0;) {
    const std::string_view name = lines[i].substr(0, lines[i].find_first_of(": "));
    if (name.ends_with("Error") || name.ends_with("Exception")) return lines[i];
  }
  return "";
}

void ExcuseForeignDialect(std::string_view source, Graded& graded) {
  std::string_view name;
  if (graded.language == "pascal" && IsPascalAbc(source, graded)) name = "PascalABC.NET";
  if (graded.language == "javascript" && IsForV8Shell(source, graded))
    name = "JavaScript for the V8 shell, whose readline() Node.js lacks";
  if (name.empty()) return;
  graded = {.path = graded.path,
            .language = graded.language,
            .message = Cat("This is ", name,
                           ". crosscheck cannot run that dialect, so it may well be right."),
            .summary = "not judged",
            .details = graded.details};
}

void DescribeCompileError(const Built& built, std::string_view source, Graded& graded) {
  graded.verdict = Verdict::kCE;
  graded.summary = "does not compile";
  graded.message = Trim(source).empty()
                       ? "The file is empty; check that it was saved before it was sent."
                       : WithAdvice(built.compile_error, built.compiler_output);
  graded.details = PrintableLines(Head(built.compiler_output, 15, 1500));
  for (const std::string_view line : Lines(graded.details)) {
    if (Contains(Lower(line), "error") && !Trim(source).empty())
      return Append(graded.message, " First error: ", Head(Trim(line), 1, 200));
  }
}

void DescribeFailure(Verdict verdict, const Execution& run, const Limits& limits,
                     int64_t memory_limit_mib, Graded& graded) {
  // A sanitizer's report starts with what matters; other programs end with it.
  const size_t report = limits.sanitized ? run.errors.find("ERROR: ") : std::string::npos;
  graded.details =
      PrintableLines(report != std::string::npos ? Head(run.errors.substr(report), 12, 1500)
                                                 : Tail(run.errors, 12, 1500));
  switch (verdict) {
    case Verdict::kTLE:
      graded.summary = "out of time";
      graded.message = run.ending == Ending::kIdle
                           ? Cat("It sleeps or waits for more than ", Seconds(limits.idle_ms()),
                                 " of wall-clock time.")
                           : Cat("It uses more than ", Seconds(limits.cpu_ms),
                                 " of CPU time. Look for a loop that never ends.");
      break;
    case Verdict::kMLE:
      graded.summary = "out of memory";
      graded.message = Cat("It needs more than ", memory_limit_mib,
                           " MiB of memory. Look for a huge array or endless recursion.");
      break;
    case Verdict::kOLE:
      graded.summary = "too much output";
      graded.message = Cat("It writes more than ", limits.output_bytes >> 20,
                           " MiB. Look for a loop that prints and never ends.");
      break;
    default:
      graded.summary = run.ending == Ending::kFileTooLarge ? "too large a file" : "crashes";
      graded.message = DescribeCrash(run, limits);
  }
}

}  // namespace crosscheck
