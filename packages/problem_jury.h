// A problem's programs, each built when it is first needed.
#pragma once

#include <mutex>

#include "jury/generator.h"
#include "packages/problem.h"

namespace crosscheck {

// Any thread may use it. The problem must outlive it, and it every pointer that it gives.
class ProblemJury {
 public:
  // With `traced`, the solutions report their coverage, all must be built, and none is ranked.
  ProblemJury(const Problem& problem, Builder& builder, int jobs, bool traced)
      : problem_(problem), builder_(builder), jobs_(jobs), traced_(traced) {}

  // Fails if they would pass any output on the problem's own tests.
  absl::StatusOr<const Checkers*> checkers();

  // As they are called for `model`, or for any input if that is null. Those that cannot run here
  // are left out.
  absl::StatusOr<Validators> ValidatorsFor(const ProblemTest* model);
  // What is wrong with them, and which are left out.
  std::vector<TestFileRemark> RemarksOnValidators() const;

  // Builds, side by side, the programs that will be needed. Their faults show later.
  void BuildAhead(bool with_validators);

  // Of one of the problem's own sources. A solution is built as a submission is.
  absl::StatusOr<const JuryProgram*> Built(const JurySource& source);
  absl::StatusOr<const JuryProgram*> Solution(const JurySource& source);

  // How submissions and solutions get their input.
  absl::StatusOr<InputOutput> input_output();

  // The problem must have one.
  absl::StatusOr<Generator> generator();

  // Keeps a source from among the accepted solutions, unless they have been built. There may then
  // be none.
  void LeaveOut(const fs::path& source);

  // For inputs that are treated as `model` is, which may be null. The fastest solution is the
  // first.
  absl::StatusOr<Jury*> For(const ProblemTest* model);

  absl::StatusOr<Jury*> ForNewInputs();

  // Has `jury` make sure of the interactor before it trusts it on a new input, if any of these has
  // an answer that it may read.
  void NoteAnswers(const std::vector<Test>& tests, Jury& jury);

  // One that only knows which inputs are valid. It is made anew at each call.
  absl::StatusOr<Jury*> ForInputsAlone(std::vector<Test> examples);

  // Changes with any file or compiler of the checkers, and of what vets unchecked tests.
  std::string Digest();
  // The same for the validators, which must have been asked for.
  std::string ValidatorsDigest();

 private:
  using Programs = std::vector<std::unique_ptr<JuryProgram>>;

  absl::Status BuildCheckers();
  absl::StatusOr<const JuryProgram*> BuildOnce(const JurySource& source,
                                               const JuryBuildOptions& options);
  absl::StatusOr<JuryBuildOptions> SolutionOptions();
  absl::Status BuildValidators();
  absl::Status AddValidators(const ProblemTest* model, Jury& jury);
  absl::Status BuildSolutions();
  absl::Status BuildAccepted();
  absl::Status RankSolutions();

  const Problem& problem_;
  Builder& builder_;
  int jobs_;
  bool traced_;
  std::recursive_mutex mutex_;
  std::optional<Checkers> checkers_;
  bool checkers_were_tried_ = false;
  std::optional<Programs> validators_;  // Null for one that cannot run.
  std::optional<ctd::ScriptFormat> script_format_;
  std::map<const JurySource*, absl::StatusOr<std::unique_ptr<SandboxedJuryProgram>>> built_;
  fs::path under_test_;
  std::optional<absl::Status> solutions_built_;
  Programs solutions_;
  std::vector<LeftOutSolution> left_out_;
  std::map<const TestArguments*, Jury> juries_;
  std::optional<Jury> jury_of_inputs_;
};

// For tests whose numbers are their places among the problem's own.
inline CheckRulesOf RulesOfOwnTests(const Problem& problem) {
  return [&problem](const Test& test) {
    return problem.CheckRulesFor(problem.data.tests[test.number]);
  };
}

// The same rules for every test.
inline CheckRulesOf Always(CheckRules rules) {
  return [rules = std::move(rules)](const Test&) { return rules; };
}

}  // namespace crosscheck
