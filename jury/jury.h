// The programs that make a test out of an input: they validate it, answer it and check outputs.
#pragma once

#include <mutex>

#include "ctd/script_format.h"
#include "inputs/learn.h"
#include "jury/stated_input.h"
#include "jury/validators.h"

namespace crosscheck {

inline constexpr absl::Duration kLongestLearning = absl::Seconds(25);

// It owns no program. Once its members are set, any thread may use it.
class Jury {
 public:
  // Whether an input that passes has passed every validator program, of which there is at least
  // one.
  bool has_validators() const { return !validators.list.empty() && validators.complete; }
  // Whether it is certain to be valid. A statement that was misread may pass one that is not.
  bool validates() const { return has_validators() || validators.format != nullptr; }
  // What vouches for an input that passes.
  std::optional<std::string> voucher() const;
  // The statement's sentences that stand in the way of that.
  std::vector<std::string> unread() const;
  // The user's file, the script's or the statement's. Null if there is none, or the validators know
  // better.
  const inputs::Format* stated_format() const;

  // Whether the output on a new input can be told right from wrong.
  bool checks_new_outputs() const { return !solutions.empty() || interactor_decides; }

  // Reads the statement with them, if there is one and it is needed.
  absl::Status SetExamples(std::vector<Test> tests,
                           const std::optional<StatementSource>& statement);
  bool has_examples() const { return !examples_.empty(); }

  // These are for made-up inputs.
  absl::StatusOr<std::vector<bool>> AreValid(std::span<const std::string_view> inputs,
                                             Runs runs) const;
  absl::StatusOr<bool> IsValid(std::string_view input, Runs runs) const;
  absl::StatusOr<Execution> Solve(size_t solution, std::string_view input, Runs runs) const;

  // It accepts an output that is the very answer without running anything.
  std::unique_ptr<Checker> NewChecker() const;

  // The same. But where nothing vouches for the input, a checker that fails only rejects.
  std::unique_ptr<Checker> NewCheckerForMadeUpInputs() const;

  // Fails unless the checker accepts the test's answer, which solution 0 gave, as an output.
  absl::Status CheckAnswer(const Test& test) const;

  // Fails if the checker's answer files are something other than outputs, such as hints. No
  // solution can then give the answer to a new input.
  absl::Status CheckOutputsServeAsAnswers();
  // The same, but the result is not remembered.
  absl::Status TryOutputsAsAnswers() const;

  // With no solution to show it, fails unless a program that has passed the examples also passes
  // them without their answer files, which a new input lacks.
  absl::Status CheckPassesWithoutAnswers(const Program& program) const;

  struct Knowledge {
    inputs::Format format;
    std::vector<std::string> examples;  // All are valid, and have its shape.
    bool was_cut_short = false;         // The validator may allow more than the format does.
    // The script's and the statement's, where the validators decide. Each may reach inputs that
    // `format` misses.
    std::vector<inputs::Format> other_formats;
  };

  // It is learnt at the first call, for at most `time`.
  absl::StatusOr<const Knowledge*> Learn(absl::Duration time,
                                         int64_t longest_count = inputs::kLongestLearntCount);

  Validators validators;
  std::optional<ctd::ScriptFormat> script_format;  // It is whole only if no validator says more.
  std::vector<const JuryProgram*> solutions;       // The first gives the answers.
  std::vector<LeftOutSolution> left_out;
  std::function<std::unique_ptr<Checker>()> new_checker;
  bool checker_is_a_program = false;
  bool has_interactor = false;
  bool interactor_decides = false;  // No checker follows it, so a verdict needs no answer.
  // Set if the interactor may rely on answer files. Fails if it passes anybody on these tests.
  std::function<absl::Status(const std::vector<Test>&)> try_without_answers;
  bool may_need_checker = false;  // As in Comparison.
  bool needs_answers = true;      // If not, a test that gets none still runs.
  // If so, their faults are no errors: an input on which one crashes runs without an answer, and an
  // answer may be rejected as an output.
  bool solutions_are_audited = false;
  bool ignores_answers = false;  // Others are right too, and no checker can tell which.

 private:
  absl::StatusOr<std::vector<std::string>> ValidExamples() const;

  std::vector<Test> examples_;
  std::optional<StatementSource> statement_;
  std::optional<StatedInput> stated_;
  std::mutex mutex_;
  std::optional<Knowledge> knowledge_;
  std::mutex outputs_mutex_;
  absl::Status outputs_serve_ = absl::CancelledError();  // Until it is known.
};

// The smallest first, and then some of the larger ones, as far as a reader of formats can take
// them.
std::vector<const Test*> ChooseExamples(const std::vector<Test>& tests);

// A solution that ran out of time or memory has no opinion, whereas one that crashed is wrong.
bool GaveUp(const Execution& run);

}  // namespace crosscheck
