#include "report/outcome_wording.h"

#include <csignal>
#include <cstring>
#include <map>

#include "absl/strings/str_format.h"
#include "base/display.h"
#include "base/strings.h"
#include "report/hunt_text.h"

namespace crosscheck {
namespace {

std::string_view AdviceOn(KnownCause cause) {
  using enum KnownCause;
  switch (cause) {
    case kConioHeader:
      return " conio.h is Windows only; remove it, along with getch() and clrscr().";
    case kWindowsHeader: return " windows.h is Windows only; remove it.";
    case kStdafxHeader: return " stdafx.h belongs to Visual Studio; remove it.";
    case kScanfS: return " scanf_s belongs to Visual Studio; use scanf.";
    case kNoMain:
      return " There is no entry point: the program needs a main function that is not commented "
             "out.";
    case kOldKotlin:
      return " If the name is in Kotlin's library, the installed kotlinc may be too old for it.";
    case kPython2: return " This is Python 2, and the judge runs Python 3.";
    case kMissingModule: return " Use the standard library only.";
    case kMissingFile:
      return " Read standard input and write standard output; --files offers a contest's named "
             "files.";
    case kReadsPastEnd: return " It reads past the end of the input.";
    case kForbiddenCall:
      return " It may have tried to start a process or use the network, which the sandbox forbids.";
    case kNone: break;
  }
  return "";
}

Wording Word(const Passed& /*passed*/, const Graded& graded) {
  const Grounds& grounds = graded.grounds;
  const uint64_t checked = graded.cases - graded.unchecked;
  if (grounds.has_no_reference) {
    const std::string beyond = checked > 0 ? Cat(" beyond ", Count(checked, "given test")) : "";
    return {
        Cat(Count(graded.cases, "input"), " within the limits, and no answer was checked", beyond),
        Cat("It keeps to the limits and does not crash on ", Count(graded.cases, "input"),
            ". No answer was checked", beyond, ", since there is no reference.")};
  }
  std::string basis = Cat(graded.exhaustive || grounds.unit == CaseUnit::kTest ? "all " : "",
                          CountOf(checked, grounds.unit));
  if (grounds.uncounted)
    basis =
        Cat(WithCommas(grounds.uncounted->passed), " of ", Count(grounds.uncounted->tests, "test"));
  if (graded.screened > 0)
    Append(basis, ", and screened on ", WithCommas(graded.screened), " more");
  if (graded.unchecked == 0) return {basis, Cat("Right on ", basis, ".")};
  const std::string more = WithCommas(graded.unchecked) + " more";
  return {Cat(basis, ", and ", more, " without an answer"),
          Cat("Right on ", basis, ". It keeps to the limits on ", more,
              ", whose answers were not checked.")};
}

Wording Word(const CompileFailure& failure, const Graded& graded) {
  Wording words = {"does not compile",
                   "The file is empty; check that it was saved before it was sent."};
  if (failure.is_empty_file) return words;
  words.message = Cat(failure.error, AdviceOn(failure.cause));
  for (const std::string_view line : Lines(graded.details)) {
    if (!Contains(Lower(line), "error")) continue;
    Append(words.message, " First error: ", Head(Trim(line), 1, 200));
    break;
  }
  return words;
}

Wording Word(const Refused& refused, const Graded& /*graded*/) {
  const size_t kib = refused.max_source_bytes >> 10;
  return {"does not compile",
          refused.languages.empty()
              ? Cat("The source is larger than the limit of ",
                    kib % 1024 == 0 ? Cat(kib / 1024, " MiB.") : Cat(kib, " KiB."))
              : Cat("This problem allows only ", ListInWords(refused.languages), ".")};
}

std::string CrashSentence(const RunFailure& crash) {
  const int code = static_cast<int>(crash.number);
  const bool signalled = crash.kind == RunFailure::kSignal;
  std::string text = code == 0 ? "A thread dies" : Cat("It ends with exit code ", code, ", not 0");
  if (signalled) {
    const char* name = sigabbrev_np(code);
    text = name == nullptr ? Cat("It is killed by signal ", code)
                           : Cat("It is killed by SIG", name, " (", sigdescr_np(code), ")");
  }
  const std::string& line = crash.error_line;
  return Cat(
      text, line.empty() ? "" : ": ", line, line.ends_with('.') ? "" : ".",
      signalled && code == SIGSEGV ? " Look for an index out of range or endless recursion." : "",
      AdviceOn(crash.cause));
}

// Only a small input shows that a loop does not end.
std::string AdviceOnTime(const Graded& graded) {
  if (graded.growth && graded.growth->power > 0)
    return GrowthText(*graded.growth) + " It needs a faster method.";
  const Counterexample example = graded.counterexample.value_or(Counterexample());
  return graded.grounds.passes_smaller_slowly ||
                 (!IsTinyInput(example.input) && !example.test.empty())
             ? "It may need a faster method for an input this large."
             : "Look for a loop that never ends.";
}

std::string HowToFlush(const std::string& language) {
  static const std::map<std::string, std::string_view> ways = {
      {"c", "fflush(stdout)"},     {"cpp", "std::endl or fflush(stdout)"},
      {"java", "flush()"},         {"kotlin", "flush()"},
      {"pascal", "flush(output)"}, {"python", "print(..., flush=True)"}};
  return ways.contains(language) ? Cat(": use ", ways.at(language)) : "";
}

std::string SentenceOn(const RunFailure& failure, const Graded& graded) {
  const int64_t limit = failure.number;
  const std::string seconds = absl::StrFormat("%g s", static_cast<double>(limit) / 1000);
  switch (failure.kind) {
    case RunFailure::kCpuTime:
      return Cat("It uses more than ", seconds, " of CPU time. ", AdviceOnTime(graded));
    case RunFailure::kIdle:
      return Cat("It sleeps or waits for more than ", seconds, " of wall-clock time.");
    case RunFailure::kDeadlock:
      return Cat(
          "It waits for the interactor, which waits for it. If it has printed its next "
          "line, that is not flushed",
          HowToFlush(graded.language), ". If not, it reads more than it is sent.");
    case RunFailure::kEndlessDialogue:
      return "It goes on writing until the interactor's time is over. Look for a loop that asks "
             "and never ends.";
    case RunFailure::kMemory:
      return Cat("It needs more than ", limit,
                 " MiB of memory. Look for a huge array or endless recursion.");
    case RunFailure::kOutput:
      return Cat("It writes more than ", limit,
                 " MiB. Look for a loop that prints and never ends.");
    case RunFailure::kThreads: return Cat("It starts more than ", limit, " threads.");
    case RunFailure::kFileSize:
      return Cat("It writes a file larger than the limit of ", limit, " MiB.");
    case RunFailure::kSanitizer:
      return "A sanitizer found undefined behaviour: " + failure.error_line;
    default: return CrashSentence(failure);
  }
}

Wording Word(const RunFailure& failure, const Graded& graded) {
  if (graded.grounds.is_only_undefined_behaviour)
    return {FailureOnTest(graded, "undefined behaviour"),
            "A build with sanitizers stops on this input. The usual build was not shown to fail, "
            "but on another judge it may."};
  return {
      FailureOnTest(graded, failure.kind == RunFailure::kFileSize ? "too large a file" : "crashes"),
      SentenceOn(failure, graded)};
}

std::string HowItDiffers(const TokenDifference& difference) {
  const std::string wanted = Quoted(difference.wanted);
  const std::string given = Quoted(difference.given);
  switch (difference.kind) {
    case TokenDifference::kSpacing:
      return Cat("the spacing is ", given, " where the answer has ", wanted);
    case TokenDifference::kSurplus: return Cat(given, " follows the end of the answer");
    case TokenDifference::kMissing: return Cat("it ends where the answer goes on with ", wanted);
    default: return Cat(given, " stands where the answer has ", wanted);
  }
}

Wording Word(const WrongOutput& wrong, const Graded& graded) {
  Wording words = {FailureOnTest(graded), "The checker rejects the output."};
  if (graded.counterexample && graded.counterexample->dialogue) {
    words.message = "The jury's program rejects what it wrote.";
  } else if (wrong.prints_nothing) {
    words.message = "The program prints nothing. It must write its answers to standard output.";
  } else if (wrong.difference) {
    words.message =
        Cat("On line ", WithCommas(wrong.difference->line), " of the output, ",
            HowItDiffers(*wrong.difference), ".",
            wrong.may_need_checker && graded.output_fault.value_or(kOtherOrder) == kOtherOrder
                ? " If several answers are right, give --checker FILE."
                : "");
  }
  return words;
}

Wording Word(const WrongPositions& wrong, const Graded& graded) {
  Wording words = {
      Cat("wrong on ", wrong.counted == Counted::kInPart ? "at least " : "",
          WithCommas(graded.wrong), " of ", CountOf(graded.cases, graded.grounds.unit)),
      wrong.explanation};
  if (wrong.stopped_by) {
    Append(words.summary, ", until ", NameOf(*wrong.stopped_by), " cut the count short");
    Append(words.message, " A later input gave ", NameOf(*wrong.stopped_by),
           ", which ended the count.");
  }
  if (wrong.counted == Counted::kOnlyTogether)
    words.summary = "wrong only with several cases in one input";
  return words;
}

Wording Word(const SolutionsDisagree& solutions, const Graded& /*graded*/) {
  return {"the accepted solutions disagree", SentenceOn(solutions)};
}

Wording Word(ForeignDialect dialect, const Graded& /*graded*/) {
  return {"not judged", Cat("This is ",
                            dialect == ForeignDialect::kPascalAbc
                                ? "PascalABC.NET"
                                : "JavaScript for the V8 shell, whose readline() Node.js lacks",
                            ". crosscheck cannot run that dialect, so it may well be right.")};
}

Wording Word(const TooFewInputs& /*few*/, const Graded& graded) {
  const std::optional<HuntReach>& reach = graded.grounds.reach;
  return {"the hunt made almost no valid input",
          Cat("The hunt made almost no valid input, so this is no verdict: ",
              reach ? Cat(ShareUsed(*reach), " could be used. ",
                          reach->validated ? "More time" : "A validator",
                          ", more examples or a generator would help.")
                    : "the generator makes the same input from every seed.")};
}

Wording Word(const RejectedByGrader& /*rejected*/, const Graded& /*graded*/) {
  return {"rejected by the grader",
          "No test fails in that way, but the package's grader gives this verdict."};
}

Wording Word(const NotGraded& fault, const Graded& graded) {
  return {"not judged",
          Cat(fault.in_hunt ? "The hunt failed: " : "This is not the submission's fault: ",
              fault.error, graded.details.empty() ? "." : "")};
}

}  // namespace

Wording WordOutcome(const Graded& graded) {
  return std::visit([&](const auto& outcome) { return Word(outcome, graded); },
                    graded.grounds.outcome);
}

std::string CountOf(uint64_t cases, CaseUnit unit) {
  constexpr std::array kNouns = {"input", "test", "position", "generated board"};
  return Count(cases, kNouns[static_cast<size_t>(unit)]);
}

std::string SentenceOn(const SolutionsDisagree& solutions) {
  return Cat("The jury is at fault: ", solutions.first, " gives the expected output, but ",
             solutions.second, solutions.crashes ? " crashes." : " gives the other.");
}

std::string ShareUsed(const HuntReach& reach) {
  return Cat(WithCommas(reach.used), " of the ", Count(reach.made_up, "input"), " that it made up");
}

std::string FailureOnTest(const Graded& graded, std::string_view crash) {
  const Counterexample example = graded.counterexample.value_or(Counterexample());
  const std::map<Verdict, std::string_view> words = {{Verdict::kWA, "wrong"},
                                                     {Verdict::kTLE, "out of time"},
                                                     {Verdict::kMLE, "out of memory"},
                                                     {Verdict::kOLE, "too much output"}};
  const auto known = words.find(example.verdict.value_or(graded.verdict));
  return Cat(known != words.end() ? known->second : crash, example.test.empty() ? "" : " on ",
             example.test);
}

}  // namespace crosscheck
