#include "packages/verify_package.h"

#include <cmath>

#include "base/display.h"
#include "packages/expectation.h"
#include "packages/verify_data.h"

namespace crosscheck {
namespace {

constexpr int64_t kTimeForTimeoutsMs = 8'000;

class PackageVerifier {
 public:
  PackageVerifier(ProblemTask& task, int jobs, Shard shard, bool all_tests,
                  const ReuseOptions& reuse)
      : task_(task),
        problem_(task.problem()),
        jobs_(jobs),
        shard_(shard),
        all_tests_(all_tests),
        reuse_(reuse) {}

  ProblemCheck Run() {
    check_ = {.problem = Printable(task_.name()), .is_package = true};
    const absl::Status status = CheckAll();
    check_.test_files.insert(check_.test_files.begin(), problem_.remarks.begin(),
                             problem_.remarks.end());
    if (const std::string& conflict = problem_.time.conflict; !conflict.empty())
      check_.test_files.push_back({conflict.substr(0, conflict.find(':')), conflict});
    if (!absl::IsCancelled(status)) check_.error = MessageOf(status);
    check_.mismatches = std::ranges::count_if(
        check_.submissions, [](const Graded& one) { return one.grounds.mismatch.has_value(); });
    return std::move(check_);
  }

 private:
  void Remark(const std::string& path, const std::string& text, bool fatal) {
    check_.test_files.push_back(RemarkOn(path, text, fatal));
  }

  absl::Status CheckAll() {
    ProblemJury& jury = task_.jury();
    jury.BuildAhead(true);
    RETURN_IF_ERROR(task_.Prepare());
    RETURN_IF_ERROR(jury.checkers().status());
    EarlierResults earlier(problem_, jury.Digest(), task_.toolchain(), reuse_);
    task_.Reuse(&earlier);
    absl::Status status = VerifyData(problem_, jury, jobs_, shard_, earlier, check_);
    if (!problem_.data.tests.empty()) status.Update(CheckSubmissions());
    task_.Reuse(nullptr);
    check_.reused = earlier.reused.size();
    return status;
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
  const ReuseOptions& reuse_;
  ProblemCheck check_;
};

}  // namespace

ProblemCheck VerifyPackage(ProblemTask& task, int jobs, Shard shard, bool all_tests,
                           const ReuseOptions& reuse) {
  return PackageVerifier(task, jobs, shard, all_tests, reuse).Run();
}

}  // namespace crosscheck
