// A problem's own tests and groups, in the order in which they run.
#pragma once

#include <limits>

#include "jury/checkers.h"

namespace crosscheck {

inline constexpr double kUnbounded = std::numeric_limits<double>::infinity();

// What the programs are told about a test.
struct TestArguments {
  std::vector<std::string> submission;
  std::vector<std::string> checker;
  // By the validator's name. Those under "" are for all of them.
  std::map<std::string, std::vector<std::string>> input_validators;
};

// Its `input` and `answer` are clean copies, if the files have a BOM or CRLF.
struct ProblemTest : Test {
  // For NAME.in, with the NAME.ans and NAME.files beside it.
  ProblemTest(std::string name, const fs::path& input_file, size_t group,
              std::shared_ptr<const TestArguments> settings);

  // Its file with another extension.
  fs::path With(const char* extension) const {
    return fs::path(given_input).replace_extension(extension);
  }
  // With the input as it was given, which is what another judge would hand a program.
  Test AsGiven() const;

  fs::path given_input;
  fs::path given_answer;
  fs::path given_output;  // Of a test of the checker, or of a sample. It need not exist.
  size_t group;
  std::shared_ptr<const TestArguments> settings;
  bool is_sample = false;
  std::optional<double> points;  // If not those of every test in its group.
};

// How a group's results become one.
struct GroupScoring {
  enum class Verdicts { kWorstError, kFirstError, kAlwaysAccept };
  enum class Scores { kSum, kAverage, kMin, kMax, kAllOrNothing };

  bool stops_at_reject = true;
  Verdicts verdicts = Verdicts::kWorstError;
  Scores scores = Scores::kSum;
  bool accepts_if_any = false;
  bool ignores_sample = false;
  double accept_score = 1;
  double reject_score = 0;
  double min_score = -kUnbounded;
  double max_score = kUnbounded;
  std::vector<std::string> required_groups;
  bool has_own_grader = false;  // The problem's grader then gives the verdict and the score.
  std::vector<std::string> grader_arguments;
};

struct GroupResult {
  Verdict verdict = Verdict::kAC;
  double score = 0;
  absl::Status fault;  // Of a grader.
};

// Any thread may call it.
using GroupGrader = std::function<GroupResult(std::span<const GroupResult> parts,
                                              const std::vector<std::string>& arguments)>;

struct TestGroup {
  std::string name;
  size_t parent = 0;
  size_t begin = 0;  // Its tests, with those of its subgroups.
  size_t end = 0;
  std::vector<size_t> subgroups;  // Those that have tests.
  GroupScoring grading;
  PointsRule points;
  bool is_sample = false;
  bool is_subtask = false;  // Its score is shown by itself.
};

struct TestData {
  std::vector<ProblemTest> tests;  // The `number` of each is its place here.
  std::vector<TestGroup> groups;   // The first holds all the others.
  TestArguments usual_arguments;   // For an input that is not among the tests.
  GroupGrader grader;              // Once the problem's has been built.

  // Tests of the validators themselves.
  std::vector<ProblemTest> invalid_inputs;
  std::vector<ProblemTest> invalid_outputs;
  std::vector<ProblemTest> valid_outputs;
  bool outputs_need_valid_inputs = true;
};

}  // namespace crosscheck
