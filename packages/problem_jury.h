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

  // The problem must have one.
  absl::StatusOr<Generator> generator();

  // Keeps a source from among the accepted solutions, unless they have been built. There may then
  // be none.
  void LeaveOut(const fs::path& source);

  // For inputs that are treated as `model` is, which may be null. The fastest solution is the
  // first.
  absl::StatusOr<Jury*> For(const ProblemTest* model);

  // New inputs belong with the last test, whose group usually has the widest limits.
  absl::StatusOr<Jury*> ForNewInputs();

  // One that only knows which inputs are valid. It is made anew at each call.
  absl::StatusOr<Jury*> ForInputsAlone(std::vector<Test> examples);

  // Changes with any file or compiler of the checkers, and of what vets unchecked tests.
  std::string Digest();

 private:
  using Programs = std::vector<std::unique_ptr<SandboxedJuryProgram>>;

  absl::Status BuildSolutions();
  absl::Status BuildAccepted();
  absl::Status RankSolutions();

  const Problem& problem_;
  Builder& builder_;
  int jobs_;
  bool traced_;
  std::recursive_mutex mutex_;
  std::optional<Checkers> checkers_;
  std::optional<Programs> validators_;  // Null for one that cannot run.
  std::unique_ptr<SandboxedJuryProgram> generator_;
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
