// What a changed program must pass before it is offered as a fix.
#pragma once

#include "repair/edit_tester.h"
#include "repair/rejected.h"

namespace crosscheck {

struct Proof {
  bool holds = false;
  std::optional<TestOfSet> counterexample;  // A new one. It may also fail without.
  std::string output;                       // On that.
};

class FixProver {
 public:
  // `failed` is the rejected program's counterexample. `log` gets what a fix rests on, and says
  // whether there is a hunt. Tests are not begun after the deadline, but the rest is finished.
  FixProver(Rejected& rejected, TestOfSet failed, std::shared_ptr<const TestSet> tests,
            EditTester& tester, absl::Time deadline, FixSearchLog& log)
      : rejected_(rejected),
        counterexamples_{std::move(failed)},
        tests_(std::move(tests)),
        tester_(tester),
        deadline_(deadline),
        log_(log) {}

  // `is_no_luck` says that the change also cured the same failure in a build that is laid out quite
  // otherwise.
  absl::StatusOr<Proof> Prove(const std::string& text, bool is_no_luck);

  // A made-up test shows that a constant is not always the answer.
  void NoteAnswer(const Test& test);

 private:
  bool PrintsAConstant(const std::string& text);
  absl::StatusOr<bool> MayPassByLuck(ProgramSource changed, std::span<const LineHint> warnings);
  // The cheap checks come first.
  absl::StatusOr<Proof> Check(const BuiltProgram& changed, bool is_no_luck);
  // The result of a pass, or nothing.
  absl::StatusOr<std::optional<Graded>> Pass(const Program& program,
                                             const std::shared_ptr<const TestSet>& tests,
                                             absl::Time deadline, Proof& proof,
                                             Reuse reuse = Reuse::kForAllTests);

  Rejected& rejected_;
  std::vector<TestOfSet> counterexamples_;
  std::shared_ptr<const TestSet> tests_;
  EditTester& tester_;
  absl::Time deadline_;
  FixSearchLog& log_;
  std::vector<std::string> answers_;
  bool has_read_answers_ = false;
};

}  // namespace crosscheck
