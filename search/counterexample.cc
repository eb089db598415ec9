#include "search/counterexample.h"

#include <cmath>

#include "absl/time/clock.h"
#include "base/interrupt.h"
#include "inputs/infer.h"
#include "inputs/parse.h"
#include "search/shrink_failure.h"
#include "task/text_failure.h"

namespace crosscheck {
namespace {

// An input's tree takes many times the memory of its text.
constexpr uint64_t kLargestShrunkInput = 4 << 20;
constexpr int64_t kCountsForShrinking = 50;
// A failure that needs more than this of its recipe is about the size, which the recipe shows best.
constexpr uint64_t kLargestShrunkRecipe = 64 << 10;
constexpr double kLeastShare = 1e-18;
constexpr int64_t kSlowPartOfTheLimit = 20;
constexpr int kRerunsOfATimeout = 2;

// Each such run is slow, and an input at the edge of a limit fails only now and then.
bool IsOverALimit(Verdict verdict) { return verdict != Verdict::kWA && verdict != Verdict::kRE; }

struct Trial {
  enum Outcome { kNothing, kProgramFails, kJuryDisagrees };

  bool FailsAs(const Trial& other) const {
    return outcome == other.outcome && failure.run.verdict == other.failure.run.verdict;
  }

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
        limit_us_(program.limits.cpu_ms * 1000),
        name_(test.name),
        number_(test.number),
        rules_(test.rules),
        compares_(test.has_answer && !jury.solutions.empty()) {}

  // Of `test`, only the input and the recipe count.
  absl::StatusOr<Trial> Try(Test test, Runs runs) {
    ASSIGN_OR_RETURN(const std::string input, test.input.Read());
    ASSIGN_OR_RETURN(const bool valid, jury_.IsValid(input, runs));
    if (!valid) return Trial();
    test = {.name = name_,
            .input = std::move(test.input),
            .number = number_,
            .validated_by = jury_.voucher(),
            .has_answer = compares_,
            .recipe = std::move(test.recipe),
            .rules = rules_};
    if (compares_) {
      ASSIGN_OR_RETURN(Execution solved, jury_.Solve(0, input, runs));
      if (!solved.Succeeded()) return Trial();
      test.answer.text = std::move(solved.output);
    }
    ASSIGN_OR_RETURN(const std::vector<WarmRun> warm,
                     runner_->RunWarm({&test, runs == Runs::kWarm ? 1U : 0U}, true));
    ASSIGN_OR_RETURN(TestRun run,
                     RunTest(*runner_, *checker_, test, warm.empty() ? nullptr : warm.data()));
    if (run.verdict == Verdict::kAC) {
      quickest_us_ =
          std::min(quickest_us_, run.execution.cpu_us > 0 ? run.execution.cpu_us : INT64_MAX);
      passes_slowly |= (run.execution.cpu_us - std::min(quickest_us_, run.execution.cpu_us)) *
                           kSlowPartOfTheLimit >
                       limit_us_;
      return Trial();
    }
    return AskAnother(test, std::move(run), runs);
  }

  // The program is not run again, since one that fails only now and then has still failed.
  absl::StatusOr<Trial> Confirm(const FailedTest& failure) {
    ASSIGN_OR_RETURN(const std::string input, failure.test.input.Read());
    ASSIGN_OR_RETURN(const bool valid, jury_.IsValid(input, Runs::kFresh));
    if (!compares_) return valid ? Trial{Trial::kProgramFails, failure} : Trial();
    ASSIGN_OR_RETURN(const Execution solved, jury_.Solve(0, input, Runs::kFresh));
    ASSIGN_OR_RETURN(const std::string answer, failure.test.answer.Read());
    if (valid && solved.Succeeded() && solved.output == answer)
      return AskAnother(failure.test, failure.run, Runs::kFresh);
    jury_.solutions[0]->DistrustWarm();
    return Try(failure.test, Runs::kFresh);
  }

  // Counts the reruns in `graded`. Only a time-out has to come back.
  absl::StatusOr<bool> ComesBack(const FailedTest& failure, Graded& graded) {
    graded.reruns = graded.reruns_failed = 0;
    while (failure.run.verdict == Verdict::kTLE && graded.reruns < kRerunsOfATimeout) {
      ASSIGN_OR_RETURN(const ProgramRun run, runner_->Run(failure.test));
      ++graded.reruns;
      if (run.verdict != Verdict::kTLE) return false;
      ++graded.reruns_failed;
    }
    return true;
  }

  // Gives a failure that had no answer one, if the solution can. Without a validator, a crash of
  // that most likely means that the input is not valid, and the result is then false.
  absl::StatusOr<bool> AddAnswer(FailedTest& failure) {
    Test& test = failure.test;
    if (test.has_answer || jury_.solutions.empty() || Interrupted()) return true;
    ASSIGN_OR_RETURN(Execution solved, jury_.solutions[0]->Run({test.input}, TimeLimit::kShort));
    test.has_answer = solved.Succeeded();
    if (test.has_answer) test.answer.text = std::move(solved.output);
    // An interactor may reject everybody on this input.
    if (failure.run.verdict == Verdict::kWA) return test.has_answer;
    return test.has_answer || GaveUp(solved) || jury_.validates();
  }

  absl::StatusOr<Trial> AskAnother(const Test& test, TestRun run, Runs runs) {
    if (!compares_) return Trial{Trial::kProgramFails, {test, std::move(run)}};
    ASSIGN_OR_RETURN(const std::string input, test.input.Read());
    if (run.verdict == Verdict::kWA && runs == Runs::kFresh && !jury_.solutions_are_audited) {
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

  // Each gives `first` itself unless a smaller input fails in the same way.
  absl::StatusOr<Trial> Shrink(const Trial& first, absl::Duration time) {
    const absl::Time deadline = absl::Now() + time;
    ASSIGN_OR_RETURN(const std::string text, first.failure.test.input.Read());
    ASSIGN_OR_RETURN(const inputs::Format format, FormatOf(text, time / 2));
    absl::StatusOr<Trial> last = first;
    const bool is_timeout = first.failure.run.verdict == Verdict::kTLE;
    const auto still_fails = [&](const std::string& input, Runs runs) {
      if (absl::IsCancelled(last.status()) || (is_timeout && passes_slowly) ||
          (IsOverALimit(first.failure.run.verdict) && !IsTinyInput(input)))
        return false;
      last = Try({.input = {input}}, is_timeout ? Runs::kFresh : runs);
      return last.ok() && last->FailsAs(first);
    };
    const inputs::Shrunk shrunk = ShrinkFailingInput(format, text, still_fails, deadline);
    if (shrunk.text == text) return first;
    finished = shrunk.finished;
    shrunk_from = std::max<uint64_t>(shrunk_from, text.size());
    return last;
  }

  absl::StatusOr<Trial> ShrinkRecipe(const Trial& first, const Rescale& rescale,
                                     absl::Duration time) {
    const absl::Time deadline = absl::Now() + time;
    const bool is_over_a_limit = IsOverALimit(first.failure.run.verdict);
    Trial smallest = first;
    double passing = kLeastShare;
    double failing = 1;
    for (bool is_first = true; failing > 1.01 * passing && absl::Now() < deadline;
         is_first = false) {
      const double share = is_first ? passing : std::sqrt(passing * failing);
      std::optional<Test> test = rescale(share);
      const bool is_worth_trying = test &&
                                   test->input.size() < smallest.failure.test.input.size() &&
                                   (!is_over_a_limit || IsTinyInput(test->input.text));
      absl::StatusOr<Trial> tried = is_worth_trying ? Try(*test, Runs::kFresh) : Trial();
      // After Ctrl-C, the failure stands as it is.
      if (absl::IsCancelled(tried.status())) return smallest;
      ASSIGN_OR_RETURN(Trial trial, std::move(tried));
      const bool is_no_smaller = test && test->input.size() >= smallest.failure.test.input.size();
      (trial.FailsAs(first) || is_no_smaller ? failing : passing) = share;
      if (trial.FailsAs(first)) {
        smallest = std::move(trial);
        shrunk_from = first.failure.test.input.size();
      }
      if (is_over_a_limit) break;
    }
    const bool shows_size = is_over_a_limit
                                ? shrunk_from == 0
                                : smallest.failure.test.input.size() > kLargestShrunkRecipe;
    return shows_size ? smallest : Shrink(smallest, deadline - absl::Now());
  }

  uint64_t shrunk_from = 0;
  bool finished = true;
  bool passes_slowly = false;  // On some smaller input, so a time-out is no endless loop.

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
  int64_t limit_us_;
  int64_t quickest_us_ = INT64_MAX;
  std::string name_;
  size_t number_;
  std::shared_ptr<const CheckRules> rules_;
  bool compares_;
};

absl::StatusOr<Assessment> Show(const Jury& jury, const InputTester& tester, const Trial& trial,
                                bool made_up, absl::Duration shrink_time, Graded& graded) {
  const bool is_new = made_up || tester.shrunk_from != 0;
  RETURN_IF_ERROR(ShowFailure(trial.failure, graded));
  graded.counterexample->shrunk_from = tester.shrunk_from;
  std::vector<std::string> solutions;
  if (trial.failure.test.has_answer && !jury.solutions.empty())
    solutions.push_back(jury.solutions[0]->title());
  if (trial.second != 0) solutions.push_back(jury.solutions[trial.second]->title());
  if (trial.outcome == Trial::kJuryDisagrees) {
    graded.verdict = Verdict::kError;
    graded.diagnosis.reset();
    graded.grounds.outcome =
        SolutionsDisagree{solutions[0], solutions[1], trial.failure.run.verdict != Verdict::kWA,
                          graded.counterexample->input};
  } else if (is_new && graded.counterexample->shows_outputs()) {
    graded.grounds.answered_by = std::move(solutions);
  }
  graded.grounds.passes_smaller_slowly = tester.passes_slowly;
  if (!tester.finished) graded.grounds.shrink_cut_short_ms = absl::ToInt64Milliseconds(shrink_time);
  return trial.failure;
}

}  // namespace

absl::StatusOr<Assessment> AssessGivenFailure(Jury* jury, const Program& program,
                                              const FailedTest& failed, absl::Duration shrink_time,
                                              Graded& graded) {
  const Test& test = failed.test;
  const bool can_try_others =
      jury != nullptr &&
      (jury->checks_new_outputs() ||
       (!jury->needs_answers && failed.run.verdict != Verdict::kWA)) &&
      // A smaller input would lack the answer file that the interactor may need.
      (!jury->has_interactor ||
       (jury->solutions.empty() ? test.answer.size() == 0
                                : jury->CheckOutputsServeAsAnswers().ok()));
  if (can_try_others && shrink_time > absl::ZeroDuration() && test.arguments.empty() &&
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

absl::StatusOr<Assessment> AssessMadeUpFailure(Jury& jury, const Program& program,
                                               const MadeUpFailure& failure, bool disputes,
                                               absl::Duration shrink_time, Graded& graded) {
  const auto& [test, run, rescale] = failure;
  InputTester tester(jury, program, test);
  ASSIGN_OR_RETURN(const Trial first,
                   run != nullptr ? tester.Confirm({test, *run}) : tester.Try(test, Runs::kFresh));
  // Right solutions may differ on an input that the problem forbids.
  if (first.outcome == Trial::kNothing ||
      (first.outcome == Trial::kJuryDisagrees && !(disputes && jury.validates())))
    return Assessment();
  // The limit on output is only a guess where the answer is as long.
  if (first.failure.run.verdict == Verdict::kOLE &&
      2 * first.failure.test.answer.size() > program.limits.output_bytes)
    return Assessment();
  ASSIGN_OR_RETURN(
      Trial smallest,
      rescale ? tester.ShrinkRecipe(first, rescale, shrink_time)
      : test.input.size() <= (test.recipe.empty() ? kLargestShrunkInput : kLargestShrunkRecipe)
          ? tester.Shrink(first, shrink_time)
          : first);
  ASSIGN_OR_RETURN(bool stands, tester.ComesBack(smallest.failure, graded));
  if (!stands && std::exchange(tester.shrunk_from, 0) != 0) {
    smallest = first;
    ASSIGN_OR_RETURN(stands, tester.ComesBack(first.failure, graded));
  }
  if (!stands) return Assessment();
  ASSIGN_OR_RETURN(stands, tester.AddAnswer(smallest.failure));
  if (!stands) graded.reruns = 0;
  return stands ? Show(jury, tester, smallest, true, shrink_time, graded) : Assessment();
}

}  // namespace crosscheck
