// The facts that a submission's verdict rests on. report/wording.h puts them into words. Text here
// is a name, or a quotation from a program, a tool or the problem.
#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "results/common.h"

namespace crosscheck {

struct Graded;

enum class CaseUnit { kInput, kTest, kPosition, kGeneratedBoard };

// A mistake that the message of a compiler or a runtime gives away.
enum class KnownCause {
  kNone,
  kConioHeader,
  kWindowsHeader,
  kStdafxHeader,
  kScanfS,
  kNoMain,
  kOldKotlin,
  kPython2,
  kMissingModule,
  kMissingFile,
  kReadsPastEnd,
  kForbiddenCall
};

struct Passed {};

struct CompileFailure {
  std::string error;  // The builder's. The compiler's own output is in `Graded::details`.
  KnownCause cause = KnownCause::kNone;
  bool is_empty_file = false;
};

// The problem allows only `languages`, or if there are none, no larger source.
struct Refused {
  std::vector<std::string> languages;
  size_t max_source_bytes = 0;
};

struct RunFailure {
  enum Kind {
    kCpuTime,
    kIdle,
    kDeadlock,
    kEndlessDialogue,
    kMemory,
    kOutput,
    kThreads,
    kFileSize,
    kSanitizer,
    kSignal,
    kExit
  };
  Kind kind = kExit;
  int64_t number = 0;  // The limit in ms, MiB or threads, the signal, or the exit code.
  std::string error_line;
  KnownCause cause = KnownCause::kNone;
};

struct TokenDifference {
  enum Kind { kSpacing, kSurplus, kMissing, kToken };
  Kind kind = kToken;
  uint64_t line = 0;  // Of the output.
  std::string wanted;
  std::string given;
};

struct WrongOutput {
  std::optional<TokenDifference> difference;  // Nothing if a checker rejected it.
  bool may_need_checker = false;
  bool prints_nothing = false;
};

enum class Counted {
  kExactly,
  kInPart,        // There may be more wrong positions.
  kOnlyTogether,  // No position is wrong by itself, and the first count stands.
};

struct WrongPositions {
  Counted counted = Counted::kExactly;
  std::string explanation;            // The problem's own, as a checker's message is.
  std::optional<Verdict> stopped_by;  // On a later input, which ended the count.
};

// The first solution gives the expected output. The second gives another, or crashes.
struct SolutionsDisagree {
  std::string first;
  std::string second;
  bool crashes = false;
  std::string input;
};

enum class ForeignDialect { kPascalAbc, kV8Shell };

struct TooFewInputs {};

// Every test that counts has passed.
struct RejectedByGrader {};

// A fault of the jury's, ours or the machine's.
struct NotGraded {
  std::string error;
  bool in_hunt = false;
};

// The two files that a program uses in place of standard input and output. One may be empty.
struct NamedFiles {
  std::string input;
  std::string output;
};

// The first fault of a failing input with several cases. `number` counts from 1.
struct BlamedCase {
  uint64_t number = 0;
  uint64_t cases = 0;
  std::string fault;
};

// A failure on a test that the problem does not count.
struct UncountedFailure {
  Verdict verdict = Verdict::kWA;
  std::string test;
  uint64_t passed = 0;
  uint64_t tests = 0;
};

// The values of one name in a hunt's inputs, beside its bounds. Each is nothing if it is not known.
struct Reached {
  std::string name;
  std::optional<long double> low;
  std::optional<long double> high;
  std::optional<long double> tried_low;
  std::optional<long double> tried_high;
};

struct HuntReach {
  bool validated = false;
  uint64_t made_up = 0;
  uint64_t used = 0;
};

// Inputs of `bytes` or more were too hard for the solution that gives the answers.
struct SizeCap {
  std::string solution;
  uint64_t bytes = 0;
};

struct LeftOutSolution {
  std::string path;
  bool was_built = false;  // If so, one of the problem's tests fails it.
};

// How a jury's own submission misses what is called for.
struct MissedRequirement {
  enum Kind {
    kNotPermitted,
    kNoSuchTest,
    kNeverGiven,
    kNeverSaid,
    kNotScored,
    kRejected,
    kBestScore,
    kOtherScore,
    kNoScoredGroup,
    kDoesNotCompile
  };
  Kind kind = kNotPermitted;
  std::string where;  // A test, a group or a pattern. Empty for all tests.
  Verdict verdict = Verdict::kAC;
  std::vector<Verdict> wanted;
  std::string message;  // That the checker should give.
  double score = 0;
  std::pair<double, double> wanted_score;
};

// What the search for a fix came to.
struct FixSearchLog {
  std::string error;  // Why it stopped early.
  bool ran_out_of_time = false;
  bool has_only_tests = false;  // Nothing answers new inputs.
  bool refused_a_constant = false;
  bool refused_for_a_suspect = false;  // A failure on an input that nothing vouches for.
  // The results of the last change that passed the tests.
  std::shared_ptr<const Graded> on_tests;
  std::shared_ptr<const Graded> on_hunt;
  uint64_t screened = 0;
};

struct Grounds {
  std::variant<Passed, CompileFailure, Refused, RunFailure, WrongOutput, WrongPositions,
               SolutionsDisagree, ForeignDialect, TooFewInputs, RejectedByGrader, NotGraded>
      outcome;
  CaseUnit unit = CaseUnit::kInput;

  // About the counterexample.
  std::vector<std::string> answered_by;  // For a new input: the solutions that agree on its answer.
  bool needs_both_cases = false;
  bool passes_smaller_slowly = false;
  std::optional<BlamedCase> blamed_case;
  std::optional<int64_t> shrink_cut_short_ms;
  std::optional<NamedFiles> named_files;

  // About fixed tests.
  std::optional<UncountedFailure> uncounted;
  bool shows_score = false;
  std::optional<double> best_score;
  std::vector<std::pair<std::string, double>> group_scores;
  uint64_t opening_timeouts = 0;  // If they ended a run on every test.
  uint64_t passed_before_screening = 0;

  // About a hunt.
  std::optional<SolutionsDisagree> second_finding;
  std::optional<HuntReach> reach;  // Nothing unless it made up inputs, and all passed.
  std::vector<Reached>
      assumed;  // Values that went beyond the examples, whose range stands as the bounds.
  std::optional<SizeCap> size_cap;
  bool has_no_reference = false;
  bool learning_was_cut_short = false;
  std::vector<Reached> compared;  // As `Graded::reached`, over the inputs that had an answer.
  bool is_only_undefined_behaviour = false;  // The counterexample fails in a sanitized build.
  uint64_t unrepeated_timeouts = 0;
  std::string slowest_saved_as;
  std::vector<LeftOutSolution> left_out;

  bool unusual_dialect = false;
  std::vector<std::pair<std::string, Verdict>> earlier_dialects;
  std::optional<MissedRequirement> mismatch;
  std::optional<FixSearchLog> fix_search;
};

}  // namespace crosscheck
