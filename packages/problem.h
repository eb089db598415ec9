// The one description of a problem. Each format has a reader that fills it in and runs nothing, and
// no code after the readers knows the format.
#pragma once

#include <set>

#include "intake/test_folder.h"
#include "jury/stated_input.h"
#include "packages/new_tests.h"
#include "packages/test_data.h"
#include "packages/test_recipes.h"

namespace crosscheck {

// What a jury's submission must do on some tests.
struct Requirement {
  std::string tests;               // A pattern for tests and groups. Empty for all.
  std::vector<Verdict> permitted;  // Empty for any.
  std::vector<Verdict> required;   // One of them must occur, if there are any.
  std::optional<std::pair<double, double>> score;
  std::string message;  // The checker must say it on some test.
  std::optional<bool> sets_time_limit;
  bool partial = false;  // It must be accepted, with less than the best score.
};

// One of the jury's own submissions, right or wrong.
struct JurySubmission {
  ProgramFiles program;
  std::vector<Requirement> requirements;
};

struct ValidatorSource : JurySource {
  std::vector<int> valid_codes;
  bool takes_arguments = true;

  // Whether the arguments under this key of `TestArguments::input_validators` are for it.
  bool IsCalled(const std::string& name) const;
};

// How a time limit relates to the jury's submissions.
struct TimeRules {
  double multiplier = 5;          // From the slowest accepted run to the limit.
  bool holds_for_stated = false;  // A stated limit should keep to `multiplier` too.
  double margin = 2;              // From the limit to what a slow submission should need.
  double resolution = 1;
  std::string conflict;  // If two files state different limits.
};

// Where a problem's files are, and how the user would name them.
struct ProblemFolder {
  // For a file in or below `root` or `overlay`. It is printable.
  std::string Shown(const fs::path& file) const;

  fs::path root;
  fs::path shown_root;
  // A folder of ours that stands for `root` as far as tests go, if some are missing or untidy.
  fs::path overlay;
  std::set<fs::path> parts;  // The files and folders that the problem was read from.
  // Below `root`, whether they are there or not.
  fs::path tests;
  fs::path secret_tests;
  fs::path validators;
  fs::path accepted;
};

struct Problem {
  // Its own test with this input file, or else one with the secret tests' arguments.
  ProblemTest TestWithInput(const fs::path& input) const;

  CheckRules CheckRulesFor(const ProblemTest& test) const;
  // New inputs belong with the last test, whose group usually has the widest limits.
  const ProblemTest* model_for_new_inputs() const {
    return data.tests.empty() ? nullptr : &data.tests.back();
  }
  bool interactor_decides() const { return checkers.interactor && checkers.programs.empty(); }

  // Fails if a test lacks a file, since a verdict would then rest on only some of them.
  absl::Status CheckComplete() const;

  std::string name;
  std::vector<std::string> titles;  // One for each language of the statement.
  ProblemFolder folder;
  SubmissionRules rules;  // A time limit of 0 is not stated.
  TimeRules time;
  bool lower_is_better = false;

  // The tests are those of `data`. If it has none, they come from the folder, the samples and the
  // generator, and must pass the validators and the reference first.
  TestData data;
  TestRecipes recipes;
  fs::path unchecked_tests;
  std::vector<TextTests> unchecked_samples;
  std::optional<JurySource> generator;
  std::vector<std::string> generator_arguments;

  std::optional<inputs::Format> input_format;
  std::optional<StatementSource> statement;
  std::string several_answers;  // Its words, if it allows them.

  std::vector<ValidatorSource> validators;
  std::vector<TestFileRemark> validator_faults;  // Why they check less than they are meant to.
  CheckerSources checkers;
  std::optional<JurySource> grader;

  // New inputs are answered by the reference, or else by the submissions that are meant to be
  // right.
  std::optional<JurySource> reference;
  std::vector<JurySubmission> submissions;
  bool requirements_skip_uncounted = false;  // A test that does not count cannot miss one.

  std::vector<TestFileRemark> remarks;
  WriteNewTests write_new_tests;  // Null unless it is a package.
};

}  // namespace crosscheck
