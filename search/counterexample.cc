#include "search/counterexample.h"

#include "absl/time/clock.h"
#include "inputs/infer.h"
#include "inputs/parse.h"
#include "search/shrink_failure.h"
#include "task/text_failure.h"

namespace crosscheck {
namespace {

// An input's tree takes many times the memory of its text.
constexpr uint64_t kLargestShrunkInput = 4 << 20;
// Each run that breaks a limit is slow, and an input at the edge of one fails only now and then.
constexpr size_t kLargestInputOverALimit = 256;
constexpr int64_t kCountsForShrinking = 50;

struct Trial {
  enum Outcome { kNothing, kProgramFails, kJuryDisagrees };

  Outcome outcome = kNothing;
  FailedTest failure;  // Of the program, or else of the second solution.
  size_t second = 0;   // The solution that was asked to confirm it, if any had an answer.
};

class InputTester {
 public:
  // New inputs stand in for `test`, so they get its name, and are checked with its flags.
  InputTester(Jury& jury, const Program& program, const Test& test)
      : jury_(jury),
        runner_(program.NewRunner()),
        checker_(jury.NewCheckerForMadeUpInputs()),
        name_(test.name),
        number_(test.number) {}

  absl::StatusOr<Trial> Try(const std::string& input, Runs runs) {
    ASSIGN_OR_RETURN(const bool valid, jury_.IsValid(input, runs));
    if (!valid) return Trial();
    ASSIGN_OR_RETURN(Execution solved, jury_.Solve(0, input, runs));
    if (!solved.Succeeded()) return Trial();
    Test test = {name_, {input}, {std::move(solved.output)}, number_};
    test.validated_by = jury_.voucher();
    ASSIGN_OR_RETURN(const std::vector<WarmRun> warm,
                     runner_->RunWarm({&test, runs == Runs::kWarm ? 1U : 0U}, true));
    ASSIGN_OR_RETURN(TestRun run,
                     RunTest(*runner_, *checker_, test, warm.empty() ? nullptr : warm.data()));
    if (run.verdict == Verdict::kAC) return Trial();
    return AskAnother(test, std::move(run), runs);
  }

  // The program is not run again, since one that fails only now and then has still failed.
  absl::StatusOr<Trial> Confirm(const FailedTest& failure) {
    const std::string& input = failure.test.input.text;
    ASSIGN_OR_RETURN(const bool valid, jury_.IsValid(input, Runs::kFresh));
    ASSIGN_OR_RETURN(const Execution solved, jury_.Solve(0, input, Runs::kFresh));
    if (valid && solved.Succeeded() && solved.output == failure.test.answer.text)
      return AskAnother(failure.test, failure.run, Runs::kFresh);
    jury_.solutions[0]->DistrustWarm();
    return Try(input, Runs::kFresh);
  }

  absl::StatusOr<Trial> AskAnother(const Test& test, TestRun run, Runs runs) {
    const std::string& input = test.input.text;
    if (run.verdict == Verdict::kWA && runs == Runs::kFresh) {
      // With no validator, a checker that rejects the answer itself shows that the input is not
      // valid.
      const absl::Status answered = jury_.CheckAnswer(test);
      if (!answered.ok() && !jury_.validates() && !absl::IsCancelled(answered)) return Trial();
      RETURN_IF_ERROR(answered);
    }
    for (size_t second = 1; second < jury_.solutions.size(); ++second) {
      ASSIGN_OR_RETURN(Execution other, jury_.Solve(second, input, runs));
      if (GaveUp(other)) continue;
      TestRun opinion = {
          other.Succeeded() ? Verdict::kWA : Verdict::kRE, std::move(other), {false}};
      if (opinion.verdict == Verdict::kWA) {
        checker_->submission = &jury_.solutions[second]->sources;
        ASSIGN_OR_RETURN(opinion.ruling, checker_->Check(test, opinion.execution.output));
      }
      if (!opinion.ruling.accepted)
        return Trial{Trial::kJuryDisagrees, {test, std::move(opinion)}, second};
      return Trial{Trial::kProgramFails, {test, std::move(run)}, second};
    }
    return Trial{Trial::kProgramFails, {test, std::move(run)}};
  }

  // Gives `first` itself unless a smaller input fails in the same way.
  absl::StatusOr<Trial> Shrink(const Trial& first, absl::Duration time) {
    const absl::Time deadline = absl::Now() + time;
    ASSIGN_OR_RETURN(const std::string text, first.failure.test.input.Read());
    ASSIGN_OR_RETURN(const inputs::Format format, FormatOf(text, time / 2));
    const Verdict verdict = first.failure.run.verdict;
    const bool over_a_limit = verdict != Verdict::kWA && verdict != Verdict::kRE;
    absl::StatusOr<Trial> last = first;
    const auto still_fails = [&](const std::string& input, Runs runs) {
      if (absl::IsCancelled(last.status()) ||
          (over_a_limit && input.size() > kLargestInputOverALimit))
        return false;
      last = Try(input, runs);
      return last.ok() && last->outcome == first.outcome && last->failure.run.verdict == verdict;
    };
    const inputs::Shrunk shrunk = ShrinkFailingInput(format, text, still_fails, deadline);
    if (shrunk.text == text) return first;
    finished = shrunk.finished;
    shrunk_from = text.size();
    return last;
  }

  uint64_t shrunk_from = 0;
  bool finished = true;

 private:
  // Without a validator, a test that the examples do not explain is one more example.
  absl::StatusOr<inputs::Format> FormatOf(const std::string& text, absl::Duration time) {
    ASSIGN_OR_RETURN(const Jury::Knowledge* known, jury_.Learn(time, kCountsForShrinking));
    if (jury_.validates() || known->examples.empty() || inputs::Parse(known->format, text))
      return known->format;
    std::vector<std::string> examples = known->examples;
    examples.push_back(text);
    return inputs::InferFormats(examples, 1).front();
  }

  Jury& jury_;
  std::unique_ptr<ProgramRunner> runner_;
  std::unique_ptr<Checker> checker_;
  std::string name_;
  size_t number_;
};

absl::StatusOr<Assessment> Show(const Jury& jury, const InputTester& tester, const Trial& trial,
                                bool made_up, absl::Duration shrink_time, Graded& graded) {
  const bool is_new = made_up || tester.shrunk_from != 0;
  RETURN_IF_ERROR(ShowFailure(trial.failure, graded));
  graded.counterexample->shrunk_from = tester.shrunk_from;
  std::vector<std::string> solutions = {jury.solutions[0]->title()};
  if (trial.second != 0) solutions.push_back(jury.solutions[trial.second]->title());
  if (trial.outcome == Trial::kJuryDisagrees) {
    graded.verdict = Verdict::kError;
    graded.diagnosis.reset();
    graded.grounds.outcome =
        SolutionsDisagree{solutions[0], solutions[1], trial.failure.run.verdict != Verdict::kWA,
                          graded.counterexample->input};
  } else if (is_new) {
    graded.grounds.answered_by = std::move(solutions);
  }
  if (!tester.finished) graded.grounds.shrink_cut_short_ms = absl::ToInt64Milliseconds(shrink_time);
  return trial.failure;
}

}  // namespace

absl::StatusOr<Assessment> AssessGivenFailure(Jury* jury, const Program& program,
                                              const FailedTest& failed, absl::Duration shrink_time,
                                              Graded& graded) {
  const Test& test = failed.test;
  if (jury != nullptr && shrink_time > absl::ZeroDuration() && test.arguments.empty() &&
      test.files.empty() && test.input.size() <= kLargestShrunkInput) {
    InputTester tester(*jury, program, test);
    // The verdict stands, whatever goes wrong with the programs that only shrinking needs.
    const absl::StatusOr<Trial> smallest =
        tester.Shrink({Trial::kProgramFails, failed}, shrink_time);
    if (smallest.ok() && smallest->failure.test.validated_by)
      return Show(*jury, tester, *smallest, false, shrink_time, graded);
    // The verdict rests on the real test, so that stays the counterexample.
    if (Graded smaller; smallest.ok() && ShowFailure(smallest->failure, smaller).ok()) {
      graded.smaller_suspect = std::move(smaller.counterexample);
      graded.smaller_suspect->shrunk_from = tester.shrunk_from;
    }
  }
  RETURN_IF_ERROR(ShowFailure(failed, graded));
  return failed;
}

absl::StatusOr<Assessment> AssessMadeUpFailure(Jury& jury, const Program& program, const Test& test,
                                               const TestRun* run, bool disputes,
                                               absl::Duration shrink_time, Graded& graded) {
  InputTester tester(jury, program, test);
  ASSIGN_OR_RETURN(const Trial first, run != nullptr ? tester.Confirm({test, *run})
                                                     : tester.Try(test.input.text, Runs::kFresh));
  // Right solutions may differ on an input that the problem forbids.
  if (first.outcome == Trial::kNothing ||
      (first.outcome == Trial::kJuryDisagrees && !(disputes && jury.validates())))
    return Assessment();
  ASSIGN_OR_RETURN(const Trial smallest, tester.Shrink(first, shrink_time));
  return Show(jury, tester, smallest, true, shrink_time, graded);
}

}  // namespace crosscheck
