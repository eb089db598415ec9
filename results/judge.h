// What `judge` and `stress` report. All text is printable.
#pragma once

#include <array>
#include <string_view>

#include "results/grounds.h"

namespace crosscheck {

// Both texts are whole lines. One that is added has no `before`, and goes above the line.
struct LineEdit {
  int line = 0;  // In the original.
  std::optional<std::string> before;
  std::optional<std::string> after;
};

// A change with which the program passes.
struct Suggestion {
  std::string source;  // The whole mended file.
  std::vector<LineEdit> edits;
};

// What is wrong with an output whose values are right.
inline constexpr const char* kExtraText = "extra-text";
inline constexpr const char* kOtherWording = "wording";
inline constexpr const char* kOtherOrder = "order";
inline constexpr const char* kOtherLetterCase = "letter-case";
inline constexpr const char* kOtherPrecision = "precision";
inline constexpr const char* kMissingCases = "missing-cases";

// What a compiler, a sanitizer or an exception says of a line.
struct LineHint {
  int line = 0;
  std::string text;
};

struct SlowestInput {
  int64_t time_ms = 0;
  uint64_t bytes = 0;
  std::string recipe;  // Or else the test's name.
};

// One run on an input that was made from a recipe.
struct Timing {
  uint64_t size = 0;  // The input's largest count, or its largest number if it has none.
  uint64_t bytes = 0;
  double time_ms = 0;
};

// The time of one recipe at several sizes. It grows as the size `name` to the `power`.
struct Growth {
  std::string name;
  double power = 0;
  std::vector<Timing> timings;  // The smallest first.
};

// What report/ makes of `Grounds`. A JSON report has only these.
struct Wording {
  std::string summary;  // A few words: what an AC rests on, or how much is wrong.
  std::string message;
  std::string mismatch;
  std::string suggestion_note;  // What the suggestion rests on, or why there is none.
};

// One submission's result. Its facts are filled in where they are found, and worded by report/.
struct Graded {
  std::string path;
  std::string language;
  std::string dialect;
  Verdict verdict = Verdict::kError;
  Grounds grounds;
  std::optional<Wording> stored_wording;  // Stands for `grounds` in a result that was read back.

  uint64_t cases = 0;
  uint64_t wrong = 0;
  bool exhaustive = false;
  uint64_t screened = 0;  // Further cases that ran once it had passed the usual ones.
  int64_t time_ms = 0;    // Of the slowest run, as is the memory of the largest.
  int64_t memory_kib = 0;
  std::optional<double> score;  // For a problem that is scored.
  uint64_t tests = 0;           // With --scoring tests.
  uint64_t tests_passed = 0;
  std::vector<Verdict> expected;    // For a package's own submission.
  std::string input_format;         // As a hunt inferred it, or was given it.
  std::vector<std::string> unread;  // The sentences of the statement that it did not understand.
  std::vector<Reached> reached;
  uint64_t largest_input_bytes = 0;
  uint64_t unchecked = 0;     // Those of `cases` that ran without an answer.
  int64_t time_limit_ms = 0;  // Of a hunt, with the language's factor.
  std::optional<SlowestInput> slowest;
  std::optional<Growth> growth;  // Of the slowest input.
  std::vector<Timing> timings;

  std::optional<Counterexample> counterexample;
  // A smaller input that fails as the counterexample does, but that nothing vouches for.
  std::optional<Counterexample> smaller_suspect;
  int reruns = 0;  // Of the counterexample.
  int reruns_failed = 0;
  std::optional<std::string> diagnosis;  // The id of a known mistake.
  std::optional<std::string> output_fault;
  std::string details;         // The compiler's first errors, or the end of standard error.
  std::string answers_digest;  // The same for programs that give the same wrong answers.

  // From --suggest. A hunt gives the hints on a crash unasked.
  std::optional<Suggestion> suggestion;
  bool suggestion_is_secret = false;  // It has text that may come from a secret test's answer.
  std::vector<LineHint> hints;
  uint64_t edits_tried = 0;
  std::string source;  // If any line is pointed at, and in a contest.
};

struct Skipped {
  std::string path;
  std::string reason;
  // It may hide somebody's work, as a damaged archive does, so it has a row in every report.
  bool suspect = false;
};

struct JudgeResult {
  std::string problem;
  Verdict expected = Verdict::kAC;
  bool sandboxed = true;
  std::vector<Graded> submissions;
  std::vector<Skipped> skipped;
  std::vector<std::string> empty_paths;  // Arguments that held no submission.
  std::vector<TestFileRemark> test_files;
  uint64_t jury_tests = 0;  // How many of a jury's own were among the inputs.
  std::vector<std::string> warnings;
  std::vector<std::string> unjudged;  // Submissions that Ctrl-C left without a verdict.
};

}  // namespace crosscheck
