#include "packages/verify_package.h"

#include <cmath>
#include <ranges>

#include "base/display.h"
#include "base/parallel.h"
#include "base/progress.h"
#include "packages/expectation.h"

namespace crosscheck {
namespace {

constexpr int64_t kTimeForTimeoutsMs = 8'000;

// One file of data/, and what the validators must make of it.
struct DataCheck {
  const ProblemTest* test;
  bool valid_input = true;
  const char* output = nullptr;  // The extension of the file that is given as an output.
  bool valid_output = true;
  bool may_be_a_hint = false;  // A secret answer for an output validator may hold anything.
};

// An empty answer is there only because the format wants one: the validator does without it.
const char* OutputOf(const ProblemTest& test, const Problem& problem) {
  if (test.is_sample && Exists(test.With(".out"))) return ".out";
  const bool empty = Trim(Contents{.file = test.With(".ans")}.Read(100).value_or("?")).empty();
  return empty && !problem.checkers.programs.empty() ? nullptr : ".ans";
}

std::vector<DataCheck> DataChecks(const Problem& problem) {
  const TestData& data = problem.data;
  std::vector<DataCheck> checks;
  checks.reserve(data.tests.size());
  for (const ProblemTest& test : data.tests)
    checks.push_back({&test, true, OutputOf(test, problem), true,
                      !test.is_sample && !problem.checkers.programs.empty()});
  for (const ProblemTest& test : data.invalid_inputs) checks.push_back({&test, false});
  for (const ProblemTest& test : data.invalid_outputs)
    checks.push_back({&test, true, ".out", false});
  for (const ProblemTest& test : data.valid_outputs) checks.push_back({&test, true, ".out"});
  return checks;
}

class PackageVerifier {
 public:
  PackageVerifier(ProblemTask& task, int jobs, Shard shard, bool all_tests)
      : task_(task), problem_(task.problem()), jobs_(jobs), shard_(shard), all_tests_(all_tests) {}

  ProblemCheck Run() {
    check_ = {
        .problem = Printable(task_.name()), .is_package = true, .test_files = problem_.remarks};
    absl::Status status = CheckData();
    if (const std::string& conflict = problem_.time.conflict; !conflict.empty())
      check_.test_files.push_back({conflict.substr(0, conflict.find(':')), conflict});
    if (!problem_.data.tests.empty()) status.Update(CheckSubmissions());
    if (!absl::IsCancelled(status)) check_.error = MessageOf(status);
    check_.mismatches = std::ranges::count_if(
        check_.submissions, [](const Graded& one) { return one.grounds.mismatch.has_value(); });
    return std::move(check_);
  }

 private:
  void Remark(const std::string& path, const std::string& text, bool fatal) {
    check_.test_files.push_back(RemarkOn(path, text, fatal));
  }

  absl::Status CheckData() {
    ProblemJury& jury = task_.jury();
    Extend(check_.test_files, jury.RemarksOnValidators());
    ASSIGN_OR_RETURN(const Validators validators, jury.ValidatorsFor(nullptr));
    const size_t runnable = validators.list.size();
    ASSIGN_OR_RETURN(const Checkers* outputs, jury.checkers());
    if (problem_.validators.empty())
      Remark(problem_.folder.Shown(problem_.folder.validators), "there is no input validator",
             false);
    if (problem_.validators.empty() && !problem_.data.invalid_inputs.empty())
      Remark(problem_.folder.Shown(problem_.data.invalid_inputs.front().given_input),
             "it should be invalid, but there is no validator to reject it", true);
    if (const JurySubmission* solution = SolutionToEdit(problem_)) {
      const fs::path& file = solution->program.submission.file;
      some_solution_[file.filename()] = SourceText(file);
    }
    const std::vector<DataCheck> checks = DataChecks(problem_);
    std::vector<std::vector<TestFileRemark>> found(checks.size());
    std::vector<std::unique_ptr<Checker>> checkers(jobs_);
    const CheckRulesOf rules_of = [&](const Test& test) {
      return problem_.CheckRulesFor(*checks[test.number].test);
    };
    std::atomic<uint64_t> cases = 0;
    std::atomic<uint64_t> validations = 0;
    Progress progress;
    absl::Status status = TryEach(checks.size(), jobs_, [&](size_t i, int thread) {
      if (!shard_.Owns(i)) return absl::OkStatus();
      progress.ShowCount(Cat(check_.problem, ": validating test"), i, checks.size());
      cases += i < problem_.data.tests.size() ? 1 : 0;
      validations +=
          runnable + (checks[i].output != nullptr ? problem_.checkers.programs.size() : 0);
      if (!checkers[thread]) checkers[thread] = outputs->New(rules_of);
      return CheckOne(checks[i], i, *checkers[thread], found[i]);
    });
    check_.cases = cases;
    check_.validations = validations;
    // The only warning is that an answer is no output, and once is enough.
    bool warned = false;
    for (const TestFileRemark& remark : found | std::views::join) {
      if (remark.fatal || !std::exchange(warned, true)) check_.test_files.push_back(remark);
    }
    for (const ValidatorSource& source : problem_.validators) {
      const ProgramFiles& validator = source.files;
      if (validator.cannot_run.empty()) continue;
      if (shard_.index == 1) ++check_.validators_not_run;
      if (runnable == 0)
        status.Update(CannotWork("no input was validated: ", validator.submission.path,
                                 " cannot run, since ", validator.cannot_run));
    }
    return status;
  }

  absl::Status CheckOne(const DataCheck& check, size_t number, Checker& checker,
                        std::vector<TestFileRemark>& remarks) const {
    const ProblemTest& test = *check.test;
    const auto remark = [&](const fs::path& file, const std::string& text, bool fatal = true) {
      remarks.push_back(RemarkOn(problem_.folder.Shown(file), text, fatal));
      return absl::OkStatus();
    };
    ASSIGN_OR_RETURN(const Validators validators, task_.jury().ValidatorsFor(&test));
    ASSIGN_OR_RETURN(const std::optional<std::string> flaw,
                     validators.FlawIn(test.AsGiven(), test.name));
    if (flaw && check.valid_input) return remark(test.given_input, *flaw);
    if (!flaw && !check.valid_input && !validators.list.empty())
      return remark(test.given_input, "it should be invalid, but every validator accepts it");
    if (check.output == nullptr) return absl::OkStatus();

    const fs::path file = test.With(check.output);
    if (!Exists(file)) return remark(file, "it is missing");
    if (!check.may_be_a_hint &&
        static_cast<int64_t>(FileSize(file)) > problem_.rules.limits.output_mib << 20)
      return remark(file, "it is larger than the output limit");
    ASSIGN_OR_RETURN(const std::string output,
                     (file == test.With(".ans") ? test.answer : Contents{.file = file}).Read());
    Test numbered = test;
    numbered.number = number;
    checker.submission = &some_solution_;
    const absl::StatusOr<Ruling> checked = checker.Check(numbered, output);
    if (check.may_be_a_hint && !absl::IsCancelled(checked.status()) &&
        !(checked.ok() && checked->accepted))
      return remark(file,
                    "the output validator does not accept it as an output, so only the submissions "
                    "check the secret answers",
                    false);
    ASSIGN_OR_RETURN(const Ruling ruling, checked);
    if (ruling.accepted == check.valid_output) return absl::OkStatus();
    return remark(file,
                  ruling.accepted
                      ? "it should be rejected, but the output validator accepts it"
                      : Cat("the output validator rejects it", ruling.message.empty() ? "" : ": ",
                            Printable(Head(Trim(ruling.message), 3, 300))));
  }

  absl::Status CheckSubmissions() {
    std::vector<const JurySubmission*> ours;
    size_t runnable = 0;
    for (const JurySubmission& example : problem_.submissions) {
      const ProgramFiles& program = example.program;
      if (program.cannot_run.empty() && shard_.Owns(runnable++)) ours.push_back(&example);
      if (!program.cannot_run.empty() && shard_.index == 1)
        check_.skipped.push_back(
            {program.submission.path, Cat("not run, since ", program.cannot_run), true});
    }
    RemarkOnAcceptedOnes(runnable);
    if (ours.empty()) return absl::OkStatus();
    ASSIGN_OR_RETURN(const SubmissionRules rules, task_.Limits());
    check_.time_limit_ms = rules.limits.time_ms;
    for (const JurySubmission* example : ours) {
      if (task_.measured().results.contains(example))
        check_.submissions.push_back(task_.measured().results.at(example));
    }
    std::erase_if(ours, [&](const JurySubmission* example) {
      return task_.measured().results.contains(example);
    });
    const size_t most_timeouts =
        all_tests_ ? SIZE_MAX : 1 + kTimeForTimeoutsMs / rules.limits.time_ms;
    ASSIGN_OR_RETURN(const JurySubmissionRunner runner, task_.SubmissionRunner());
    auto results = runner.Grade(ours, rules.limits.time_ms, {most_timeouts});
    TryWithMargin(runner, ours, results);
    for (std::optional<Graded>& result : results) {
      if (!result) continue;
      const size_t left = problem_.data.tests.size() - result->cases;
      if (result->verdict == Verdict::kTLE && !IsOneOf(Verdict::kAC, result->expected) &&
          !IsOneOf(Verdict::kWA, result->expected) && !result->grounds.mismatch && left > 0)
        Remark(result->path,
               Cat("it keeps timing out, and did not run on ", Count(left, "test"),
                   ", because of --lazy"),
               false);
      check_.submissions.push_back(*std::move(result));
    }
    std::ranges::sort(check_.submissions, {}, &Graded::path);
    for (const Graded& graded : check_.submissions) WarnIfBarelyAccepted(graded);
    return absl::OkStatus();
  }

  // Submissions of which none is even meant to be right are in folders with mistyped names.
  void RemarkOnAcceptedOnes(size_t runnable) {
    std::vector<const JurySubmission*> accepted;
    for (const JurySubmission& example : problem_.submissions) {
      if (ExpectedVerdicts(example) == std::vector{Verdict::kAC}) accepted.push_back(&example);
    }
    if (std::ranges::any_of(
            accepted, [](const JurySubmission* one) { return one->program.cannot_run.empty(); }))
      return;
    Remark(problem_.folder.Shown(problem_.folder.accepted),
           "there is no accepted submission that can run",
           !accepted.empty() || (runnable == 0 && !problem_.submissions.empty()));
  }

  void WarnIfBarelyAccepted(const Graded& graded) {
    if (graded.verdict != Verdict::kAC || graded.expected != std::vector{Verdict::kAC}) return;
    const double best = BestScore(problem_);
    if (graded.score && std::isfinite(best) && !SameScore(*graded.score, best))
      Remark(graded.path,
             Cat("it scores ", Rounded(*graded.score), ", and the best score is ", Rounded(best)),
             false);
    const double multiplier = problem_.time.multiplier;
    if (problem_.time.holds_for_stated && static_cast<double>(graded.time_ms) * multiplier >
                                              static_cast<double>(check_.time_limit_ms))
      Remark(graded.path,
             Cat("it takes ", graded.time_ms, " ms here, so the time limit is less than ",
                 multiplier, " times that"),
             false);
  }

  // A verdict that changes within the margin gets a warning. A limit that was measured here is only
  // a guess at the contest's, so that is then no mismatch either.
  void TryWithMargin(const JurySubmissionRunner& runner,
                     const std::vector<const JurySubmission*>& examples,
                     std::vector<std::optional<Graded>>& results) {
    std::vector<const JurySubmission*> slow;
    std::vector<Graded*> firsts;
    for (size_t i = 0; i < examples.size(); ++i) {
      if (!results[i] || results[i]->verdict != Verdict::kTLE) continue;
      if (!results[i]->grounds.mismatch ? results[i]->expected != std::vector{Verdict::kTLE}
                                        : task_.measured().note.empty())
        continue;
      slow.push_back(examples[i]);
      firsts.push_back(&*results[i]);
    }
    const auto margin_ms =
        static_cast<int64_t>(static_cast<double>(check_.time_limit_ms) * problem_.time.margin);
    auto seconds = runner.Grade(slow, margin_ms, {.end_the_run = true});
    for (size_t i = 0; i < slow.size(); ++i) {
      if (!seconds[i] || seconds[i]->verdict == Verdict::kTLE) continue;
      Remark(firsts[i]->path,
             Cat("it is near the time limit: TLE at ", check_.time_limit_ms, " ms, but ",
                 NameOf(seconds[i]->verdict), " at ", margin_ms, " ms"),
             false);
      if (firsts[i]->grounds.mismatch) *firsts[i] = *std::move(seconds[i]);
    }
  }

  ProblemTask& task_;
  const Problem& problem_;
  int jobs_;
  Shard shard_;
  bool all_tests_;
  ProblemCheck check_;
  SourceFiles some_solution_;  // For an output validator that looks at the source.
};

}  // namespace

ProblemCheck VerifyPackage(ProblemTask& task, int jobs, Shard shard, bool all_tests) {
  return PackageVerifier(task, jobs, shard, all_tests).Run();
}

}  // namespace crosscheck
